#include "pipeline/text/shape/glyph_numbers.hpp"

#include "pipeline/base/records.hpp"

namespace xq {

int GlyphNumbers::look_up(const ShapedGlyph& glyph) {
    const auto [found, is_new] = by_look_.try_emplace(digest_of(encode_look(glyph)), static_cast<int>(glyphs_.size()));
    if (is_new) {
        glyphs_.push_back(glyph);
    }
    return by_address_[glyph] = found->second;
}

std::string encode_look(const ShapedGlyph& glyph) {
    const Bitmap& ink = glyph.glyph->ink;
    return to_record(glyph.left, glyph.top, glyph.advance, ink.width, ink.height, ink.pixels);
}

Glyph decode_look(std::string_view look) {
    Glyph glyph;
    RecordReader{look}(glyph.left, glyph.top, glyph.advance, glyph.ink.width, glyph.ink.height, glyph.ink.pixels);
    return glyph;
}

}  // namespace xq
