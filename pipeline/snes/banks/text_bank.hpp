// Writes one language's text bank. Whatever repeats is stored once: a line, a run of pages, a choice.
#pragma once

#include <string>
#include <vector>

#include "pipeline/snes/banks/font_bank.hpp"
#include "pipeline/text/check/tiles.hpp"

namespace xq {

struct TextBank {
    std::string bytes;               ///< May be longer than a bank.
    std::vector<int> string_bytes;   ///< What each string added to it.
    std::vector<int> string_glyphs;  ///< How many glyphs each string added to the font bank.
};

/// Adds the glyphs that it uses to `font`.
[[nodiscard]] TextBank write_text_bank(const LanguageLayout& layout, const TilePlan& tiles, FontBank& font);

}  // namespace xq
