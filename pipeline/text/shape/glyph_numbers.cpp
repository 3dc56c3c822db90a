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
    RecordWriter writer;
    writer.reserve(6 * sizeof(int) + ink.pixels.size());
    writer.numbers({glyph.left, glyph.top, glyph.advance, ink.width, ink.height});
    writer.array(ink.pixels);
    return std::move(writer).take();
}

Glyph decode_look(std::string_view look) {
    RecordReader reader(look);
    Glyph glyph;
    reader.numbers({&glyph.left, &glyph.top, &glyph.advance, &glyph.ink.width, &glyph.ink.height});
    reader.array(glyph.ink.pixels);
    return glyph;
}

}  // namespace xq
