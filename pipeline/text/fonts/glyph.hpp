#pragma once

#include "pipeline/base/image.hpp"

namespace xq {

/// A picture of a character. Its ink is trimmed, so a space has none.
struct Glyph {
    Bitmap ink;
    int left = 0;  ///< From the pen to the ink's corner.
    int top = 0;   ///< From the baseline to the ink's corner; negative is above.
    int advance = 0;

    bool operator==(const Glyph&) const = default;
};

/// The same glyph without blank rows and columns round its ink.
[[nodiscard]] Glyph trimmed(const Glyph& glyph);

}  // namespace xq
