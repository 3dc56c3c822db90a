// What the tests of both games' assembly twins share.
#pragma once

#include <array>
#include <bit>
#include <string>

#include "tests/support/cartridge/cartridge.hpp"
#include "xqref/level.hpp"
#include "xqref/random.hpp"

namespace xq::test {

inline constexpr std::array all_levels = {xqref::Level::easy, xqref::Level::normal, xqref::Level::hard};

/// A second, less the 12% of the processor that the screen may use.
inline constexpr int max_think_frames = 52;

/// The generator as the cartridge stores it.
[[nodiscard]] inline std::string bytes_of(const xqref::Random& random) {
    const auto bytes = std::bit_cast<std::array<char, sizeof random>>(random);
    return {bytes.begin(), bytes.end()};
}

/// The players' generator, which follows the deal in a game's Shuffle.
[[nodiscard]] inline std::string players_random(const host::Console& console, std::string_view shuffle) {
    constexpr int deal_size = 32;
    return console.read(console.symbol(shuffle) + deal_size, sizeof(xqref::Random));
}

[[nodiscard]] inline host::Registers seeded(std::uint32_t seed, int x) {
    return {.a = static_cast<int>(seed & 0xFFFF), .x = x, .y = static_cast<int>(seed >> 16)};
}

/// Thinking times, in frames.
struct Pace {
    int worst = 0;
    long total = 0;
    int decisions = 0;

    void add(int frames) {
        worst = std::max(worst, frames);
        total += frames;
        ++decisions;
    }
};

/// Prints each level's pace under `./test.sh --full`, and checks it against the limit.
void check_paces(std::string_view game, const std::array<Pace, all_levels.size()>& paces);

/// Saves the block `GAME_game`, starts another game, and puts the block back. Gives what `GAME_resume` returned.
host::CallResult save_and_resume(host::Console& console, const std::string& game);

}  // namespace xq::test
