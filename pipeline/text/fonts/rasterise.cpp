#include "pipeline/text/fonts/rasterise.hpp"

#include <ft2build.h>
#include FT_BITMAP_H
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <vector>

namespace xq {
namespace {

constexpr int pixel_bits = 6;

// The bounds of each contour that encloses ink and not a hole.
std::vector<FT_BBox> inked_contours(FT_Outline& outline) {
    const auto inked = FT_Outline_Get_Orientation(&outline);
    std::vector<FT_BBox> contours;
    for (int i = 0, first = 0; i < outline.n_contours; first = outline.contours[i++] + 1) {
        auto contour = outline;
        auto last = outline.contours[i];
        last -= first;
        contour.n_contours = 1;
        contour.n_points = last;
        ++contour.n_points;
        contour.points += first;
        contour.contours = &last;
        if (contour.n_points > 2 && FT_Outline_Get_Orientation(&contour) == inked) {
            FT_Outline_Get_CBox(&contour, &contours.emplace_back());
        }
    }
    return contours;
}

// A dot can fall between the pixels' centres, and in Arabic it is all that tells one letter from another.
void keep_dot(const FT_BBox& contour, Glyph& glyph) {
    const auto column = [&](FT_Pos x) { return static_cast<int>(x >> pixel_bits) - glyph.left; };
    const auto row = [&](FT_Pos y) { return -1 - static_cast<int>(y >> pixel_bits) - glyph.top; };
    for (int y = row(contour.yMax - 1); y <= row(contour.yMin); ++y) {
        for (int x = column(contour.xMin); x <= column(contour.xMax - 1); ++x) {
            if (glyph.ink.contains(x, y) && glyph.ink.at(x, y) != 0) {
                return;
            }
        }
    }
    const int x = column((contour.xMin + contour.xMax) / 2);
    const int y = row((contour.yMin + contour.yMax) / 2);
    if (glyph.ink.contains(x, y)) {
        glyph.ink.at(x, y) = 1;
    }
}

// With a blank pixel all round, as FreeType leaves no room for a dot that it drops.
Glyph rendered(const FT_GlyphSlotRec& slot) {
    FT_Bitmap bytes{};
    Glyph glyph{{}, slot.bitmap_left - 1, -slot.bitmap_top - 1, static_cast<int>((slot.advance.x + 32) >> pixel_bits)};
    if (FT_Bitmap_Convert(slot.library, &slot.bitmap, &bytes, 1) == 0) {
        glyph.ink = Bitmap(static_cast<int>(bytes.width) + 2, static_cast<int>(bytes.rows) + 2);
        for (int y = 0; y < glyph.ink.height - 2; ++y) {
            for (int x = 0; x < glyph.ink.width - 2; ++x) {
                glyph.ink.at(x + 1, y + 1) = 2 * bytes.buffer[y * bytes.pitch + x] >= bytes.num_grays ? 1 : 0;
            }
        }
    }
    FT_Bitmap_Done(slot.library, &bytes);
    return glyph;
}

}  // namespace

Glyph rasterise(FT_FaceRec_& face, unsigned index, Hinting hinting) {
    if (FT_Load_Glyph(&face, index, hinting == Hinting::full ? FT_LOAD_TARGET_MONO : FT_LOAD_NO_HINTING) != 0) {
        return {};
    }
    const bool may_lose_dots = hinting == Hinting::full && face.glyph->format == FT_GLYPH_FORMAT_OUTLINE;
    const auto contours = may_lose_dots ? inked_contours(face.glyph->outline) : std::vector<FT_BBox>();
    if (FT_Render_Glyph(face.glyph, FT_RENDER_MODE_MONO) != 0) {
        return {};
    }
    auto glyph = rendered(*face.glyph);
    for (const auto& contour : contours) {
        keep_dot(contour, glyph);
    }
    return trimmed(glyph);
}

}  // namespace xq
