// Xiangqi mahjong's computer players. engine/games/mahjong/player is their twin.
#pragma once

#include <array>
#include <cstdint>

#include "xqref/level.hpp"
#include "xqref/mahjong.hpp"
#include "xqref/random.hpp"

namespace xqref::mahjong {

/// A legal action. Throws std::invalid_argument if the hand is over.
[[nodiscard]] Action choose(const View& view, Level level, Random& random);

/// Counted by player, wherever each one sat.
struct MatchResult {
    std::array<int, seat_count> wins{};
    /// Discards that another player won on.
    std::array<int, seat_count> fed{};
    int self_drawn = 0;
    int draws = 0;
};

/// Each deal is played four times, with the players moved on by one seat.
[[nodiscard]] MatchResult play_match(const std::array<Level, seat_count>& levels, Options options, int hands,
                                     std::uint32_t seed);

}  // namespace xqref::mahjong
