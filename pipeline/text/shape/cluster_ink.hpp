// The pixels of a few glyphs that stand together.
#pragma once

#include <compare>
#include <span>
#include <vector>

#include "pipeline/text/shape/shaped_text.hpp"

namespace xq {

struct InkPixel {
    int y = 0;  ///< From the baseline.
    int x = 0;  ///< From the first pen.

    auto operator<=>(const InkPixel&) const = default;
};

/// Sorted, and each once.
[[nodiscard]] std::vector<InkPixel> pixels_of(std::span<const ShapedGlyph> glyphs);

/// The rows that a line's ink may take, from the baseline. `bottom` is the first that it may not.
struct Headroom {
    int top = 0;
    int bottom = 0;
};

/// Thai and Lao pile marks on a letter. Moves each a little, if that keeps it from merging with what is there.
void part_marks(std::span<ShapedGlyph> cluster, Headroom room);

}  // namespace xq
