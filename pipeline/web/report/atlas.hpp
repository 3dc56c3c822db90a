// One picture that holds all of a language's glyphs, from which the page draws every string.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "pipeline/text/layout/page.hpp"
#include "pipeline/text/shape/glyph_numbers.hpp"
#include "pipeline/web/report/json_writer.hpp"

namespace xq {

class GlyphAtlas {
public:
    /// The line's glyphs as a text, in which the character U+0100 + n stands for the atlas's glyph n. It lasts until
    /// the next call.
    [[nodiscard]] std::string_view encode(const Line& line, bool lacks_glyphs);

    /// Writes the fields "atlas", a PNG, and "glyphs": x, y, width, height, left, top, advance and pen of each.
    /// A stand-in for a missing glyph has the pen 0.
    void write(JsonWriter& json) const;

private:
    GlyphNumbers numbers_;
    std::string line_;
    std::vector<std::array<char32_t, 4>> codes_;       ///< By number and pen; 0 until it is used.
    std::vector<std::pair<ShapedGlyph, int>> glyphs_;  ///< With its pen.
};

}  // namespace xq
