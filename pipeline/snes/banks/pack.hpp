// The pack stage: one language's layout becomes its two banks.
#pragma once

#include <optional>
#include <string>

#include "pipeline/snes/banks/text_bank.hpp"

namespace xq {

struct PackedLanguage {
    std::string text_bank;  ///< The bytes in use.
    std::string font_bank;  ///< With the text that overflows into it. If too long, there is a "bank-full" finding.
    int glyph_count = 0;

    /// Both banks at their full size, as they stand in the ROM.
    [[nodiscard]] std::string padded() const;
};

[[nodiscard]] PackedLanguage pack_language(const LanguageLayout& layout, const TilePlan& tiles, Findings& findings);

struct SharedBanks {
    PackedLanguage packed;
    std::vector<int> headers;  ///< Each tenant's offset in the text bank.
};

/// One pair of banks for several languages, in which all that they have in common is stored once. Nothing if their
/// digits differ, or they do not fit.
[[nodiscard]] std::optional<SharedBanks> pack_together(std::span<const Tenant> tenants);

}  // namespace xq
