// Numbers glyphs by what they show. Where a picture is stored makes no difference, so a layout from the cache gives the
// same banks and report as a new one.
#pragma once

#include <tsl/robin_map.h>

#include <string>
#include <vector>

#include "pipeline/base/hash.hpp"
#include "pipeline/text/shape/shaped_text.hpp"

namespace xq {

/// The glyphs that it is given must outlive it.
class GlyphNumbers {
public:
    /// From 0, in the order of first use. One picture at two offsets, or with two advances, is two glyphs.
    [[nodiscard]] int number_of(const ShapedGlyph& glyph) {
        const auto known = by_address_.find(glyph);
        return known != by_address_.end() ? known->second : look_up(glyph);
    }

    /// By number.
    [[nodiscard]] const std::vector<ShapedGlyph>& glyphs() const { return glyphs_; }

private:
    int look_up(const ShapedGlyph& glyph);

    /// Every glyph of every page comes here twice a build, and an address is much quicker to compare than a look.
    tsl::robin_map<ShapedGlyph, int, ShapedGlyph::Hash> by_address_;
    tsl::robin_map<Digest, int, DigestHash> by_look_;
    std::vector<ShapedGlyph> glyphs_;
};

/// The glyph's offsets, advance and pixels as a record.
[[nodiscard]] std::string encode_look(const ShapedGlyph& glyph);
[[nodiscard]] Glyph decode_look(std::string_view look);

}  // namespace xq
