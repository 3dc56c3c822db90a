// The pack stage: one language's layout becomes its two banks.
#pragma once

#include <string>

#include "pipeline/text/check/tiles.hpp"

namespace xq {

struct PackedLanguage {
    std::string text_bank;  ///< The bytes in use.
    std::string font_bank;  ///< With the text that overflows into it. If too long, there is a "bank-full" finding.
    int glyph_count = 0;

    /// Both banks at their full size, as they stand in the ROM.
    [[nodiscard]] std::string padded() const;
};

[[nodiscard]] PackedLanguage pack_language(const LanguageLayout& layout, const TilePlan& tiles, Findings& findings);

}  // namespace xq
