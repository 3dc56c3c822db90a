// Picks the font for each grapheme cluster.
#pragma once

#include <string_view>
#include <vector>

#include "pipeline/text/load/language.hpp"

namespace xq {

/// Where a cluster's glyphs come from. With neither a face nor a composed glyph, no font has it.
struct GlyphOrigin {
    const Face* face = nullptr;
    const Glyph* composed = nullptr;
    int offset = 0;

    [[nodiscard]] bool found() const { return face != nullptr || composed != nullptr; }
    bool operator==(const GlyphOrigin&) const = default;
};

/// Joiners, direction marks, variation selectors and the like, which no font needs to have.
[[nodiscard]] bool is_invisible(char32_t character);

class FontChain {
public:
    explicit FontChain(const std::vector<ChainLink>& links) : links_(links) {}

    /// The first font that has the whole cluster, so that a letter and its marks never come from two.
    [[nodiscard]] GlyphOrigin origin_of(std::u32string_view cluster) const;

private:
    const std::vector<ChainLink>& links_;
};

}  // namespace xq
