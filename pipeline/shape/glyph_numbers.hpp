// Numbers glyphs by what they show. Where a picture is stored makes no difference, so a layout from the cache gives the
// same banks and report as a new one.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "pipeline/shape/shaped_text.hpp"

namespace xq {

/// The glyphs that it is given must outlive it.
class GlyphNumbers {
public:
    /// From 0, in the order of first use. One picture at two offsets, or with two advances, is two glyphs.
    [[nodiscard]] int number_of(const ShapedGlyph& glyph) {
        const auto known = by_address_.find(glyph);
        return known != by_address_.end() ? known->second : add(glyph);
    }

    /// By number.
    [[nodiscard]] const std::vector<ShapedGlyph>& glyphs() const { return glyphs_; }

private:
    int add(const ShapedGlyph& glyph);

    std::unordered_map<ShapedGlyph, int, ShapedGlyph::Hash> by_address_;  ///< Much quicker to compare than a look.
    std::unordered_map<std::string, int> by_look_;
    std::vector<ShapedGlyph> glyphs_;
};

/// The glyph's offsets, advance and pixels as a record.
[[nodiscard]] std::string encode_look(const ShapedGlyph& glyph);
[[nodiscard]] Glyph decode_look(std::string_view look);

}  // namespace xq
