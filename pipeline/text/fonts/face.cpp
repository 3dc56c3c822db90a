#include "pipeline/text/fonts/face.hpp"

#include <fmt/format.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include <array>

namespace xq {

std::unique_ptr<Face> Face::open(std::string bytes, int size) {
    std::unique_ptr<Face> face(new Face(std::move(bytes)));
    const auto& data = face->bytes_;
    if (FT_Init_FreeType(&face->freetype_) != 0 ||
        FT_New_Memory_Face(face->freetype_, reinterpret_cast<const FT_Byte*>(data.data()),
                           static_cast<FT_Long>(data.size()), 0, &face->outlines_) != 0 ||
        !FT_IS_SCALABLE(face->outlines_) || FT_Set_Pixel_Sizes(face->outlines_, 0, size) != 0) {
        return nullptr;
    }
    hb_blob_t* blob = hb_blob_create(data.data(), data.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t* tables = hb_face_create(blob, 0);
    const bool has_glyphs = hb_face_get_glyph_count(tables) > 0;
    face->font_ = hb_font_create(tables);
    hb_face_destroy(tables);
    hb_blob_destroy(blob);
    hb_font_set_scale(face->font_, size * units_per_pixel, size * units_per_pixel);
    hb_font_make_immutable(face->font_);
    return has_glyphs ? std::move(face) : nullptr;
}

const std::string& Face::library_versions() {
    static const std::string versions = [] {
        std::array<FT_Int, 3> version{};
        if (FT_Library freetype = nullptr; FT_Init_FreeType(&freetype) == 0) {
            FT_Library_Version(freetype, version.data(), &version[1], &version[2]);
            FT_Done_FreeType(freetype);
        }
        return fmt::format("{} {}", fmt::join(version, "."), hb_version_string());
    }();
    return versions;
}

Face::~Face() {
    hb_font_destroy(font_);
    FT_Done_FreeType(freetype_);
}

bool Face::has(char32_t character) const {
    hb_codepoint_t index = 0;
    return hb_font_get_nominal_glyph(font_, character, &index) != 0;
}

const Glyph* Face::find(char32_t character) const {
    hb_codepoint_t index = 0;
    return hb_font_get_nominal_glyph(font_, character, &index) != 0 ? &glyph(index) : nullptr;
}

const Glyph& Face::glyph(unsigned index) const {
    const std::lock_guard lock(mutex_);
    const auto found = glyphs_.find(index);
    return found != glyphs_.end() ? found->second : glyphs_.emplace(index, rasterise(index)).first->second;
}

Glyph Face::rasterise(unsigned index) const {
    Glyph glyph;
    glyph.advance = to_pixels(hb_font_get_glyph_h_advance(font_, index));
    // A pixel font's outlines lie on the grid at its own size, and hinting would only move them.
    if (FT_Load_Glyph(outlines_, index, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0 ||
        FT_Render_Glyph(outlines_->glyph, FT_RENDER_MODE_MONO) != 0) {
        return glyph;
    }
    const FT_Bitmap& bits = outlines_->glyph->bitmap;
    glyph.left = outlines_->glyph->bitmap_left;
    glyph.top = -outlines_->glyph->bitmap_top;
    glyph.ink = Bitmap(static_cast<int>(bits.width), static_cast<int>(bits.rows));
    for (int y = 0; y < glyph.ink.height; ++y) {
        for (int x = 0; x < glyph.ink.width; ++x) {
            glyph.ink.at(x, y) = bits.buffer[y * bits.pitch + x / 8] >> (7 - x % 8) & 1;
        }
    }
    return trimmed(glyph);
}

}  // namespace xq
