// Draws one glyph of a font in one bit a pixel.
#pragma once

#include "pipeline/text/fonts/glyph.hpp"

struct FT_FaceRec_;

namespace xq {

enum class Hinting { none, full };

/// The font's own bitmap for its present size if it has one, and else its outline. Blank if the glyph is damaged.
[[nodiscard]] Glyph rasterise(FT_FaceRec_& face, unsigned index, Hinting hinting);

}  // namespace xq
