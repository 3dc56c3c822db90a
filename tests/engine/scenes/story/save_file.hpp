// The stored format, written from docs/saves.md and sharing nothing with the engine.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rom/host/console.hpp"

namespace xq::test {

inline constexpr int copy_size = 0x1000;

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
    std::string records = std::string(54, '\0');
    std::vector<std::uint32_t> marks;
    std::string game = std::string(2, '\0');
    int talk = 0;

    bool operator==(const Save&) const = default;
};

/// All of SRAM: two equal copies.
[[nodiscard]] std::string encode(const Save& save, int version = 1);
/// Nothing if that copy is not whole.
[[nodiscard]] std::optional<Save> decode(const std::string& sram, int copy);

[[nodiscard]] std::string battery(const host::Console& console);
/// What the console has stored. Both copies must be whole and equal.
[[nodiscard]] Save stored(const host::Console& console);

}  // namespace xq::test
