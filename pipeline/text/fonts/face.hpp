// One font file at one size: HarfBuzz shapes with it, and FreeType draws its glyphs.
#pragma once

#include <hb.h>

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

#include "pipeline/text/fonts/glyph.hpp"

struct FT_FaceRec_;
struct FT_LibraryRec_;

namespace xq {

/// Safe to share between threads.
class Face {
public:
    /// HarfBuzz's positions are in this many parts of a pixel.
    static constexpr int units_per_pixel = 64;

    /// Null if the bytes are not a font. One that has only bitmaps (BDF, PCF, OTB) takes the nearest size that it has.
    [[nodiscard]] static std::unique_ptr<Face> open(std::string bytes, int size);
    /// A font of just these glyphs.
    [[nodiscard]] static std::unique_ptr<Face> of_glyphs(const std::map<char32_t, Glyph>& glyphs, int size);

    /// Of FreeType and HarfBuzz, as they are loaded.
    [[nodiscard]] static const std::string& library_versions();

    ~Face();
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;

    [[nodiscard]] hb_font_t* shaper_font() const { return font_; }
    [[nodiscard]] bool has(char32_t character) const;

    /// Whether it has its own rules for joining and combining the script's letters.
    [[nodiscard]] bool has_rules_for(hb_script_t script) const;
    [[nodiscard]] int size() const { return size_; }
    /// The size that a pixel font was drawn for. 0 for any other font.
    [[nodiscard]] int own_size() const { return own_size_; }
    /// Whether it is a pixel font whose pixels are not whole at this size.
    [[nodiscard]] bool is_off_size() const { return own_size_ > 0 && !on_pixels_ && !has_bitmaps_; }

    /// The reference lasts as long as the face.
    [[nodiscard]] const Glyph& glyph(unsigned index) const;
    /// Null if the face lacks the character.
    [[nodiscard]] const Glyph* find(char32_t character) const;

private:
    Face(std::string bytes, int size) : bytes_(std::move(bytes)), size_(size) {}
    [[nodiscard]] bool select_bitmaps();
    void measure_pixels(hb_face_t* tables);
    void make_shaper_font();

    std::string bytes_;
    int size_;
    std::unordered_map<char32_t, unsigned> indices_;  ///< Of a font that has only bitmaps, which HarfBuzz cannot read.
    FT_LibraryRec_* freetype_ = nullptr;
    FT_FaceRec_* outlines_ = nullptr;
    hb_font_t* font_ = nullptr;
    int own_size_ = 0;
    bool on_pixels_ = false;    ///< Its outlines lie on the grid at this size.
    bool has_bitmaps_ = false;  ///< For this size.
    mutable std::mutex mutex_;
    mutable std::unordered_map<unsigned, Glyph> glyphs_;
};

/// Rounds one of HarfBuzz's positions to whole pixels.
[[nodiscard]] constexpr int to_pixels(int units) {
    return (units + (units < 0 ? -1 : 1) * Face::units_per_pixel / 2) / Face::units_per_pixel;
}

}  // namespace xq
