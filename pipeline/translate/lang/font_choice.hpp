// Picks a new language's font chain, its size, and the room that its lines need.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <tuple>

#include "pipeline/translate/lang/locale_facts.hpp"
#include "pipeline/translate/lang/specimen.hpp"

namespace xq::workbench {

struct FontChoice {
    std::filesystem::path file;       ///< Of the language's own font, if it has one,
    std::shared_ptr<const Font> own;  ///< which goes ahead of those of fonts/fonts.yaml.
    Language language;                ///< Its chain and its lines.
    std::u32string missing;           ///< The letters that no font has.
    Specimen specimen;
    std::string lost_lines;  ///< If a box would hold fewer lines than in the source language, the words that say so.

    /// The less, the better.
    [[nodiscard]] auto faults() const {
        return std::tuple(specimen.unshaped.size(), !lost_lines.empty(), specimen.illegible.size());
    }
    /// Whether it shapes the language, and keeps each box's lines.
    [[nodiscard]] bool serves() const { return specimen.unshaped.empty() && lost_lines.empty(); }
    [[nodiscard]] bool is_flawless() const { return serves() && specimen.illegible.empty(); }
};

/// The listed font as a link of this language's chain.
[[nodiscard]] ChainLink link_to(const Font& font, const LocaleFacts& facts);

/// As an item of a chain in language.yaml. Only the language's `own` font is given a size.
[[nodiscard]] std::string write_link(const ChainLink& link, const Font* own);

class FontChooser {
public:
    FontChooser(const LocaleFacts& facts, const Project& project, const FontLibrary& fonts)
        : facts_(facts), project_(project), fonts_(fonts) {}

    /// With the fonts of fonts/fonts.yaml alone.
    [[nodiscard]] FontChoice listed() const { return with(nullptr); }
    /// With a font file at `size`, or for 0 at its best. Nothing if it is no font; for a sheet, the findings say why.
    [[nodiscard]] std::optional<FontChoice> with_file(const std::filesystem::path& file, int size,
                                                      Findings& findings) const;
    /// With the best font of this machine that has all the letters and can shape them.
    [[nodiscard]] std::optional<FontChoice> installed() const;

private:
    [[nodiscard]] FontChoice with(std::shared_ptr<const Font> own) const;

    const LocaleFacts& facts_;
    const Project& project_;
    const FontLibrary& fonts_;
};

}  // namespace xq::workbench
