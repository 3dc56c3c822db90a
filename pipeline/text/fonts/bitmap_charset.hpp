// Which character each glyph of a bitmap font stands for.
#pragma once

#include <unordered_map>

struct FT_FaceRec_;

namespace xq {

using GlyphIndices = std::unordered_map<char32_t, unsigned>;

/// By Unicode character, whatever the font's own encoding. Empty if that is one which ICU does not know.
[[nodiscard]] GlyphIndices read_charset(FT_FaceRec_& face);

}  // namespace xq
