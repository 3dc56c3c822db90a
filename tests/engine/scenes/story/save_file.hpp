// The stored formats, written from docs/saves.md and sharing nothing with the engine.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rom/host/console.hpp"

namespace xq::test {

inline constexpr int bank_size = 0x2000;
inline constexpr int bank_count = 4;
inline constexpr int old_copy_size = 0x1000;
inline constexpr int game_record_size = 32;
inline constexpr int kept_header_size = 40;
inline constexpr int mark_capacity = 736;

/// One player.
struct Save {
    std::string language = "zh-Hant";
    int music_off = 0;
    int effects_off = 0;
    int text_speed = 0;
    int pictures = 0;
    int boots = 0;
    int daily_piece = 0;
    std::uint32_t lost_chapter = 0;
    int losses_in_a_row = 0;
    std::string records = std::string(std::size_t{24} * game_record_size, '\0');
    std::vector<std::uint32_t> marks;
    std::vector<std::string> games;  ///< Unfinished, oldest first.
    int talk = 0;
    int coach = 0;
    int beginner = 0;
    int portrait = 6;
    int exists = 1;
    int player = 0;

    bool operator==(const Save&) const = default;
};

/// One bank. The first bank alone is a save too.
[[nodiscard]] std::string encode(const Save& save, int version = 2, int sequence = 1);
/// A bank for each, of whom the last has saved last.
[[nodiscard]] std::string encode_players(const std::vector<Save>& players);
/// A player's newest whole bank; with no `player`, the newest of all.
[[nodiscard]] std::optional<Save> decode(const std::string& sram, std::optional<int> player = {});

/// All 8 KiB. The further records are those of `further_games`.
[[nodiscard]] std::string encode_version_1(const Save& save, int further_games = 0);
/// The first copy, as version 2 should have it.
[[nodiscard]] Save decode_version_1(const std::string& sram);
/// A file beside the tests, which the ROM of commit 32c4b01 wrote.
[[nodiscard]] std::string released_save(const std::string& name = "release-1.0.0.srm");

/// A header that says only what it is, and then filler.
[[nodiscard]] std::string unfinished_game(int game, int size, std::uint32_t errand = 0);

[[nodiscard]] std::string battery(const host::Console& console);
/// What the console has stored, which must be whole.
[[nodiscard]] Save stored(const host::Console& console, std::optional<int> player = {});

}  // namespace xq::test
