// Picks a new language's font chain, and measures the room that its lines need.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "pipeline/text/load/project.hpp"
#include "pipeline/translate/lang/locale_facts.hpp"

namespace xq::workbench {

struct FontChoice {
    std::vector<ChainLink> chain;
    std::u32string missing;  ///< The letters that no font has.
    int ascent = 0;
    int descent = 0;
    int line_height = 0;

    /// Takes the digits and the space from the font whose digits are narrowest.
    void use_narrowest_digits();

    [[nodiscard]] Language as_language(const std::string& tag) const {
        return {.tag = tag, .chain = chain, .line_height = line_height, .ascent = ascent, .descent = descent};
    }
};

/// Opens a font file at `size`, or for 0 at the size where its pixels are whole. Throws CannotRun.
[[nodiscard]] const Font& open_own_font(const std::filesystem::path& file, int size, FontLibrary& fonts);

/// `own`, which may be null, goes ahead of the fonts of fonts/fonts.yaml.
[[nodiscard]] FontChoice choose_fonts(const LocaleFacts& facts, const Font* own, const FontLibrary& fonts);

}  // namespace xq::workbench
