// Measures a game's ladder: each rung against the one below, and whether its manner shows in its moves.
#pragma once

#include <string_view>

#include "engine/reference/src/arena/match.hpp"

namespace xqref::arena {

/// What is promised: a rung's score against the one below, and the share of games that the lowest loses to a grabber.
inline constexpr double least_step = 0.6;
inline constexpr double most_step = 0.8;
inline constexpr double least_lost_to_grabber = 0.7;

/// A rung against the one below it, or the lowest against a grabber.
struct Bout {
    /// The rung's losses, draws and wins.
    std::vector<int> games;
    Estimate score;
    std::array<Habits, 2> habits;
};

struct Mark {
    int traits = 0;
    std::string_view words;
};

struct Ladder {
    /// For each rung, the moves by which it is known.
    std::vector<Mark> marks;
    Bout (*play)(int rung, int games, std::uint32_t seed, Purpose purpose);
};

[[nodiscard]] Ladder xiangqi_ladder();
[[nodiscard]] Ladder banqi_ladder();
[[nodiscard]] Ladder jieqi_ladder();

[[nodiscard]] bool keeps_promise(int rung, const Bout& bout);

/// From the bouts of successive rungs: how often the player of `bouts[index]` makes such moves, and how often the
/// others.
[[nodiscard]] std::array<double, 2> shares_of(int traits, const std::vector<Bout>& bouts, std::size_t index);

}  // namespace xqref::arena
