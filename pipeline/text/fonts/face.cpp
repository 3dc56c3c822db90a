#include "pipeline/text/fonts/face.hpp"

#include <fmt/format.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include <hb-aat.h>
#include <hb-ot.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "pipeline/text/fonts/bitmap_charset.hpp"
#include "pipeline/text/fonts/font_list.hpp"
#include "pipeline/text/fonts/rasterise.hpp"

namespace xq {
namespace {

// In the font's own units, for about a hundred of its glyphs.
std::vector<hb_glyph_extents_t> sample_inks(hb_face_t* tables) {
    hb_font_t* font = hb_font_create(tables);
    const auto glyphs = hb_face_get_glyph_count(tables);
    std::vector<hb_glyph_extents_t> inks;
    for (unsigned index = 1; index < glyphs; index += 1 + glyphs / 100) {
        if (hb_glyph_extents_t ink{}; hb_font_get_glyph_extents(font, index, &ink) != 0 && ink.width != 0) {
            inks.push_back(ink);
        }
    }
    hb_font_destroy(font);
    return inks;
}

// For a font without rules for Arabic, HarfBuzz makes some from the presentation forms that it is shown. Version 6.0
// picks the wrong ones if it sees a glyph for U+0000 (its issue 4042). And the optional ligatures squeeze two letters
// into the cell of one.
hb_bool_t shown_glyph(hb_font_t* font, void* face, hb_codepoint_t character, hb_codepoint_t* index, void* /*unused*/) {
    const bool is_ligature = character >= 0xFC00 && character <= 0xFD3D;
    if (character == 0 || (is_ligature && !static_cast<const Face*>(face)->has_rules_for(HB_SCRIPT_ARABIC))) {
        return 0;
    }
    return hb_font_get_nominal_glyph(hb_font_get_parent(font), character, index);
}

hb_bool_t indexed_glyph(hb_font_t* /*font*/, void* table, hb_codepoint_t character, hb_codepoint_t* index,
                        void* /*unused*/) {
    const auto& indices = *static_cast<const GlyphIndices*>(table);
    const auto found = indices.find(character);
    *index = found != indices.end() ? found->second : 0;
    return *index != 0 ? 1 : 0;
}

int pixel_size(const FT_Bitmap_Size& strike) {
    return to_pixels(static_cast<int>(strike.y_ppem));
}

hb_position_t drawn_advance(hb_font_t* /*font*/, void* face, hb_codepoint_t index, void* /*unused*/) {
    return static_cast<const Face*>(face)->glyph(index).advance * Face::units_per_pixel;
}

}  // namespace

std::unique_ptr<Face> Face::open(std::string bytes, int size) {
    // A BDF font is text, which an editor may have given a byte-order mark.
    bytes.erase(0, bytes.starts_with("\uFEFF") ? 3 : 0);
    std::unique_ptr<Face> face(new Face(std::move(bytes), size));
    const auto& data = face->bytes_;
    if (FT_Init_FreeType(&face->freetype_) != 0 ||
        FT_New_Memory_Face(face->freetype_, reinterpret_cast<const FT_Byte*>(data.data()),
                           static_cast<FT_Long>(data.size()), 0, &face->outlines_) != 0 ||
        !(FT_IS_SCALABLE(face->outlines_) ? FT_Set_Pixel_Sizes(face->outlines_, 0, size) == 0
                                          : face->select_bitmaps())) {
        return nullptr;
    }
    face->make_shaper_font();
    const bool has_glyphs = !face->indices_.empty() || hb_face_get_glyph_count(hb_font_get_face(face->font_)) > 0;
    return has_glyphs ? std::move(face) : nullptr;
}

std::unique_ptr<Face> Face::of_glyphs(const std::map<char32_t, Glyph>& glyphs, int size) {
    std::unique_ptr<Face> face(new Face("", std::clamp(size, min_font_size, max_font_size)));
    face->glyphs_[0] = {};
    for (const auto& [character, glyph] : glyphs) {
        const auto index = static_cast<unsigned>(face->glyphs_.size());
        face->indices_[character] = index;
        face->glyphs_[index] = glyph;
    }
    face->make_shaper_font();
    return face;
}

bool Face::select_bitmaps() {
    const std::span strikes(outlines_->available_sizes, outlines_->num_fixed_sizes);
    const auto nearest = std::ranges::min_element(
        strikes, {}, [&](const FT_Bitmap_Size& strike) { return std::abs(pixel_size(strike) - size_); });
    if (strikes.empty() || pixel_size(*nearest) > max_font_size ||
        FT_Select_Size(outlines_, static_cast<int>(nearest - strikes.begin())) != 0) {
        return false;
    }
    size_ = std::max(min_font_size, pixel_size(*nearest));
    indices_ = read_charset(*outlines_);
    return !indices_.empty();
}

void Face::measure_pixels(hb_face_t* tables) {
    const auto inks = sample_inks(tables);
    const auto lies_on_pixels = [&](int tried) {
        const auto is_whole = [&](int units) {
            return std::abs(std::remainder(1.0 * units * tried / hb_face_get_upem(tables), 1.0)) < 1.0 / 16;
        };
        const auto whole =
            std::ranges::count_if(inks, [&](const auto& ink) { return is_whole(ink.width) && is_whole(ink.height); });
        return whole * 10 > std::ssize(inks) * 9;
    };
    for (int tried = max_font_size; tried >= min_font_size; --tried) {
        own_size_ = lies_on_pixels(tried) ? tried : own_size_;
    }
    on_pixels_ = lies_on_pixels(size_);
    has_bitmaps_ = std::ranges::any_of(std::span(outlines_->available_sizes, outlines_->num_fixed_sizes),
                                       [&](const FT_Bitmap_Size& strike) { return pixel_size(strike) == size_; });
}

void Face::make_shaper_font() {
    hb_blob_t* blob = hb_blob_create(bytes_.data(), bytes_.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t* tables = hb_face_create(blob, 0);
    hb_font_t* scaled = hb_font_create(tables);
    hb_font_set_scale(scaled, size_ * units_per_pixel, size_ * units_per_pixel);
    if (indices_.empty()) {
        measure_pixels(tables);
    } else {
        own_size_ = size_;
        has_bitmaps_ = true;
        hb_font_funcs_t* indexed = hb_font_funcs_create();
        hb_font_funcs_set_nominal_glyph_func(indexed, indexed_glyph, nullptr, nullptr);
        hb_font_set_funcs(scaled, indexed, &indices_, nullptr);
        hb_font_funcs_destroy(indexed);
    }
    hb_face_destroy(tables);
    hb_blob_destroy(blob);
    font_ = hb_font_create_sub_font(scaled);
    hb_font_destroy(scaled);
    hb_font_funcs_t* own = hb_font_funcs_create();
    hb_font_funcs_set_nominal_glyph_func(own, shown_glyph, nullptr, nullptr);
    if (!on_pixels_ || has_bitmaps_) {
        hb_font_funcs_set_glyph_h_advance_func(own, drawn_advance, nullptr, nullptr);
    }
    hb_font_set_funcs(font_, own, this, nullptr);
    hb_font_funcs_destroy(own);
    hb_font_make_immutable(font_);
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

bool Face::has_rules_for(hb_script_t script) const {
    std::array<hb_tag_t, HB_OT_MAX_TAGS_PER_SCRIPT> tags{};
    unsigned count = tags.size();
    hb_ot_tags_from_script_and_language(script, HB_LANGUAGE_INVALID, &count, tags.data(), nullptr, nullptr);
    hb_face_t* tables = hb_font_get_face(font_);
    const auto is_in = [&](hb_tag_t table) {
        return hb_ot_layout_table_select_script(tables, table, count, tags.data(), nullptr, nullptr) != 0;
    };
    return is_in(HB_OT_TAG_GSUB) || is_in(HB_OT_TAG_GPOS) || hb_aat_layout_has_substitution(tables) != 0;
}

const Glyph* Face::find(char32_t character) const {
    hb_codepoint_t index = 0;
    return hb_font_get_nominal_glyph(font_, character, &index) != 0 ? &glyph(index) : nullptr;
}

const Glyph& Face::glyph(unsigned index) const {
    const std::lock_guard lock(mutex_);
    const auto found = glyphs_.find(index);
    if (found != glyphs_.end()) {
        return found->second;
    }
    // A pixel font's outlines lie on the grid at its own size, and hinting would only move them.
    return glyphs_.emplace(index, rasterise(*outlines_, index, on_pixels_ ? Hinting::none : Hinting::full))
        .first->second;
}

}  // namespace xq
