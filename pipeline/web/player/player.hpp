// The browser player: one page that holds the emulator, the cartridge and its own words in every language.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "pipeline/text/load/project.hpp"

namespace xq {

inline constexpr const char* player_file = "web/index.html";

/// The page's sources, in rom/web/, and the fonts' notices, which have to go with the cartridge's glyphs.
[[nodiscard]] Files read_player_sources(const std::filesystem::path& project, Findings& findings,
                                        const Files& runtime = {});

/// Warns of each word that the page shows and the project lacks, as after an upgrade of a bare project's runtime.
[[nodiscard]] Findings check_player_words(const Files& sources, const Script& script);

struct PlayerPage {
    std::string html;
    /// Empty, or why the page has no emulator and what to do. It then only offers the ROM for download.
    std::string note;
};

/// A source "game.json" goes into the page, and tells it the game's name. The first call on a machine fetches the
/// emulator.
[[nodiscard]] PlayerPage make_player(const Files& sources, const Project& project, std::string_view rom);

}  // namespace xq
