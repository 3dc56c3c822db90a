#pragma once

#include <algorithm>

#include "pipeline/text/fonts/glyph.hpp"

namespace xq {

/// The hollow box that stands for a missing character in the report.
[[nodiscard]] inline const Glyph& missing_glyph() {
    static const Glyph box = [] {
        Glyph glyph{Bitmap(7, 9, 1), 0, -9, 8};
        for (int y = 1; y < glyph.ink.height - 1; ++y) {
            std::fill_n(&glyph.ink.at(1, y), glyph.ink.width - 2, 0);
        }
        return glyph;
    }();
    return box;
}

}  // namespace xq
