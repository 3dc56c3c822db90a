// What the computer works out once a turn, before it searches.
#pragma once

#include "moves.hpp"

namespace xqref::banqi {

using Worths = std::array<int, piece_count>;

[[nodiscard]] int face_down_count(const Position& position);

/// What each piece is worth, given what is left to threaten it.
[[nodiscard]] Worths piece_worths(const Position& position);

/// The enemy piece that two hunters can reach soonest, or no_square.
[[nodiscard]] Square choose_prey(const Position& position);

/// A small reward for a step that closes in on the prey.
[[nodiscard]] int hunt_bonus(const Position& position, Square prey, Action step);

/// What a flip or a dark take gains or loses at once, summed over the unseen pieces.
[[nodiscard]] int flip_prospects(const Position& position, const Worths& worths, Action action);

}  // namespace xqref::banqi
