#include "pipeline/web/report/atlas.hpp"

#include <algorithm>

#include "pipeline/base/unicode.hpp"

namespace xq {
namespace {

constexpr char32_t first_glyph_code = 0x100;
constexpr int atlas_width = 512;

}  // namespace

std::string GlyphAtlas::encode(const Line& line) {
    std::u32string text;
    text.reserve(line.glyphs.size());
    for (const auto& glyph : line.glyphs) {
        const int number = numbers_.number_of(glyph.shape);
        codes_.resize(numbers_.glyphs().size());
        auto& code = codes_[number].at(static_cast<int>(glyph.pen));
        if (code == 0) {
            code = first_glyph_code + glyphs_.size();
            glyphs_.push_back(glyph);
        }
        text += code;
    }
    return to_utf8(text);
}

void GlyphAtlas::write(JsonWriter& json) const {
    Bitmap atlas(atlas_width, 1);
    int x = 0;
    int shelf = 0;
    json.key("glyphs").array(glyphs_, [&](const PlacedGlyph& glyph) {
        const auto& shape = glyph.shape;
        const Bitmap& ink = shape.glyph->ink;
        const int width = std::min(ink.width, atlas_width);
        if (x + width > atlas_width) {
            x = 0;
            shelf = atlas.height;
        }
        atlas.height = std::max(atlas.height, shelf + ink.height);
        atlas.pixels.resize(static_cast<std::size_t>(atlas_width) * atlas.height);
        for (int y = 0; y < ink.height; ++y) {
            std::copy_n(&ink.at(0, y), width, &atlas.at(x, shelf + y));
        }
        json.row(x, shelf, width, ink.height, shape.left, shape.top, shape.advance, static_cast<int>(glyph.pen));
        x += width;
    });
    json.field("atlas", data_url("image/png", encode_png(atlas, {{}, {0, 0, 0, 255}})));
}

}  // namespace xq
