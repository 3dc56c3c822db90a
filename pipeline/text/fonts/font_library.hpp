// A project's fonts, with their composed glyphs and the button icons.
#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/base/hash.hpp"
#include "pipeline/text/fonts/font_list.hpp"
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

    /// The character's ink from the first listed font that has it, for the pictures that carry characters.
    [[nodiscard]] std::optional<Bitmap> ink(char32_t character) const;

    /// Of the list, the recipes and every font file in use.
    [[nodiscard]] std::string digest() const;

    /// False if the files had errors, or a listed font could not be had.
    [[nodiscard]] bool is_whole() const { return whole_; }
    [[nodiscard]] const std::deque<Font>& fonts() const { return fonts_; }
    [[nodiscard]] const std::vector<Icon>& icons() const { return icons_; }
    /// What the user should know about where the fonts came from.
    [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

private:
    std::filesystem::path project_;
    Hasher files_hash_;
    std::deque<Font> fonts_;
    std::size_t listed_ = 0;
    bool whole_ = false;
    std::vector<Icon> icons_;
    std::vector<std::string> notes_;
};

}  // namespace xq
