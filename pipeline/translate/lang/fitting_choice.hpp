// Picks what makes a language's texts fit: its hyphenation and its narrow font.
#pragma once

#include <filesystem>
#include <optional>

#include "pipeline/translate/edit/changes.hpp"
#include "pipeline/translate/lang/font_choice.hpp"

namespace xq::workbench {

struct FittingChoice {
    std::filesystem::path patterns;  ///< Empty if this machine has none for the language.
    bool repeats_hyphen = false;
    std::optional<ChainLink> narrow;
    Findings findings;  ///< About narrow fonts that could not be had.
};

/// A narrow font has to have all the letters, keep them within the lines, and save room.
[[nodiscard]] FittingChoice choose_fitting(const LocaleFacts& facts, const Language& language,
                                           const std::filesystem::path& root, FontLibrary& fonts);

/// As settings of language.yaml.
[[nodiscard]] std::string write_fitting(const FittingChoice& fitting);
/// For people.
[[nodiscard]] std::string describe_fitting(const FittingChoice& fitting);
/// The project gets a copy, so that it builds on any machine.
void copy_patterns(const FittingChoice& fitting, const std::filesystem::path& root, edit::Changes& changes);

}  // namespace xq::workbench
