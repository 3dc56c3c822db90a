// A project's fonts, with their composed glyphs, the button icons and the hyphenation patterns.
#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/base/hash.hpp"
#include "pipeline/text/fonts/font_list.hpp"
#include "pipeline/text/fonts/patterns.hpp"
#include "pipeline/text/fonts/recipes.hpp"

namespace xq {

/// Owns every glyph that a layout points to. Its const calls are safe from any thread.
class FontLibrary {
public:
    /// `files` are the YAML files of project/fonts.
    FontLibrary(std::filesystem::path project, const Files& files, Findings& findings);

    // NOLINTNEXTLINE(performance-noexcept-move-constructor): moving a deque may allocate.
    FontLibrary(FontLibrary&&) = default;

    /// The font with this id in fonts/fonts.yaml, or else the font file of this name. Null, with a finding at
    /// `where`, if it cannot be had. `size` applies only to a file.
    const Font* use(const std::string& id_or_file, int size, const Location& where, Findings& findings);

    /// The patterns in this file, which has to have the hash if one is given. Null, with a finding, if it cannot be
    /// had.
    const Patterns* use_patterns(const std::string& file, const std::string& sha256, const Location& where,
                                 Findings& findings);

    /// The ids of the fonts that are listed as narrow.
    [[nodiscard]] std::vector<std::string> narrow_ids() const;

    /// The character's ink from the first listed font that has it, for the pictures that carry characters.
    [[nodiscard]] std::optional<Bitmap> ink(char32_t character) const;

    /// Of the list, the recipes and every file of fonts or patterns in use.
    [[nodiscard]] std::string digest() const;

    /// False if the files had errors, or a listed font could not be had.
    [[nodiscard]] bool is_whole() const { return whole_; }
    [[nodiscard]] const std::deque<Font>& fonts() const { return fonts_; }
    [[nodiscard]] const std::deque<Patterns>& patterns() const { return patterns_; }
    [[nodiscard]] const std::vector<Icon>& icons() const { return icons_; }
    /// What the user should know about where the fonts came from.
    [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

private:
    std::filesystem::path project_;
    Hasher files_hash_;
    std::vector<FontSpec> specs_;
    std::deque<Font> fonts_;
    std::size_t listed_ = 0;                                      ///< How many of them were opened with the list.
    std::map<std::pair<std::string, int>, const Font*> by_name_;  ///< By id, or by file and size.
    std::deque<Patterns> patterns_;
    bool whole_ = false;
    std::vector<Icon> icons_;
    std::vector<std::string> notes_;
};

}  // namespace xq
