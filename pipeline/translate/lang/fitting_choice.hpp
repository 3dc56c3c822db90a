// Picks what makes a new language's texts fit: its hyphenation and its narrow font.
#pragma once

#include <filesystem>
#include <optional>

#include "pipeline/translate/lang/font_choice.hpp"

namespace xq::workbench {

struct FittingChoice {
    std::filesystem::path patterns;  ///< Empty if this machine has none for the language.
    bool repeats_hyphen = false;
    std::optional<ChainLink> narrow;
    Findings findings;  ///< About narrow fonts that could not be had.
};

/// A narrow font has to have all the letters, keep them within the lines, and save room.
[[nodiscard]] FittingChoice choose_fitting(const LocaleFacts& facts, const FontChoice& choice, FontLibrary& fonts);

}  // namespace xq::workbench
