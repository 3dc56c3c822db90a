// Writes a text bank. Whatever repeats is stored once: a line, a run of pages, a choice.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "pipeline/snes/banks/font_bank.hpp"
#include "pipeline/text/check/tiles.hpp"

namespace xq {

/// One of the languages that a pair of banks holds.
struct Tenant {
    const LanguageLayout* layout = nullptr;
    const TilePlan* tiles = nullptr;
};

struct WrittenBanks {
    std::string text;
    std::string font;                ///< The glyphs, then the strings that overflow. May be longer than a bank.
    std::size_t glyph_bytes = 0;     ///< Where those strings start.
    std::vector<int> headers;        ///< Each tenant's offset in the text bank.
    std::vector<int> string_bytes;   ///< What each string added to the banks.
    std::vector<int> string_glyphs;  ///< How many glyphs each string added.
};

/// Adds the glyphs that it uses to `font`.
[[nodiscard]] WrittenBanks write_banks(std::span<const Tenant> tenants, FontBank& font);

}  // namespace xq
