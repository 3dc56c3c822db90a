// Numbers glyphs by what they show. Where a picture is stored makes no difference, so a layout from the cache gives the
// same banks and report as a new one.
#pragma once

#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "pipeline/text/shape/shaped_text.hpp"

namespace xq {

/// The glyphs that it is given must outlive it.
class GlyphNumbers {
public:
    /// From 0, in the order of first use. One picture at two offsets, or with two advances, is two glyphs.
    [[nodiscard]] int number_of(const ShapedGlyph& glyph) {
        auto& recent = recent_[ShapedGlyph::Hash()(glyph) * 0x9E3779B97F4A7C15U >> (64 - recent_bits)];
        if (recent.first != glyph) {
            recent = {glyph, look_up(glyph)};
        }
        return recent.second;
    }

    /// By number.
    [[nodiscard]] const std::vector<ShapedGlyph>& glyphs() const { return glyphs_; }

private:
    static constexpr int recent_bits = 11;

    int look_up(const ShapedGlyph& glyph);

    /// Every glyph of every page comes here twice a build, and an address is much quicker to compare than a look.
    std::vector<std::pair<ShapedGlyph, int>> recent_{std::size_t{1} << recent_bits};
    std::unordered_map<std::string, int> by_look_;
    std::vector<ShapedGlyph> glyphs_;
};

/// The glyph's offsets, advance and pixels as a record.
[[nodiscard]] std::string encode_look(const ShapedGlyph& glyph);
[[nodiscard]] Glyph decode_look(std::string_view look);

}  // namespace xq
