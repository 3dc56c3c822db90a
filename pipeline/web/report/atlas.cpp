#include "pipeline/web/report/atlas.hpp"

#include <unicode/utf8.h>

#include <algorithm>

#include "pipeline/text/shape/missing_glyph.hpp"

namespace xq {
namespace {

constexpr char32_t first_glyph_code = 0x100;
constexpr int atlas_width = 512;
constexpr std::size_t usual_glyph_pixels = std::size_t{12} * 12;

}  // namespace

std::string_view GlyphAtlas::encode(const Line& line, bool lacks_glyphs) {
    line_.resize(std::max(line_.size(), U8_MAX_LENGTH * line.glyphs.size()));
    std::size_t size = 0;
    for (const auto& glyph : line.glyphs) {
        const int number = numbers_.number_of(glyph.shape);
        if (number == std::ssize(codes_)) {
            codes_.emplace_back();
        }
        const bool is_missing = lacks_glyphs && glyph.shape.glyph->ink == missing_glyph().ink;
        const int pen = is_missing ? 0 : static_cast<int>(glyph.pen);
        auto& code = codes_[number].at(pen);
        if (code == 0) {
            code = first_glyph_code + glyphs_.size();
            code = U_IS_SURROGATE(code) ? U'\uFFFD' : code;
            glyphs_.emplace_back(glyph.shape, pen);
        }
        U8_APPEND_UNSAFE(line_, size, code);
    }
    return {line_.data(), size};
}

void GlyphAtlas::write(JsonWriter& json) const {
    Bitmap atlas(atlas_width, 1);
    atlas.pixels.reserve(glyphs_.size() * usual_glyph_pixels);
    int x = 0;
    int shelf = 0;
    json.key("glyphs").array(glyphs_, [&](const auto& glyph) {
        const auto& [shape, pen] = glyph;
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
        json.row(x, shelf, width, ink.height, shape.left, shape.top, shape.advance, pen);
        x += width;
    });
    json.field("atlas", PlainText{data_url("image/png", encode_png(atlas, {{}, {0, 0, 0, 255}}))});
}

}  // namespace xq
