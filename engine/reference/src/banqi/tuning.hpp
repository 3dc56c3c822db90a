// The numbers that shape banqi's computer players. banqi_tables() hands them to the assembler.
#pragma once

#include <array>

namespace xqref::banqi::tuning {

/// A piece's worth, by how many enemies that could take it from next door are left.
inline constexpr std::array<int, 17> worth_by_rivals = {900, 680, 520, 400, 300, 230, 180, 140, 115,
                                                        100, 90,  80,  72,  66,  60,  56,  52};
/// How many rivals the enemy's soldiers count as to a general, by how many are left.
inline constexpr std::array<int, 6> soldiers_as_rivals = {0, 1, 1, 1, 1, 1};
/// Added to a soldier while the enemy's general is left, by how many such soldiers there are.
inline constexpr std::array<int, 6> soldier_premium = {0, 240, 140, 90, 60, 50};
/// Added to a cannon for each face-down piece, as these are screens that cannot move away.
inline constexpr int cannon_premium = 8;
inline constexpr int cannon_base = 120;

/// Small enough that no difference of two scores overflows 16 bits.
inline constexpr int win = 6000;
inline constexpr int infinity = 12000;

inline constexpr int max_depth = 10;
/// Takes are followed this many turns past the last full one.
inline constexpr int take_depth = 6;
/// The most moves in a line, each take of a chain included, that the thinker's stack has room for.
inline constexpr int max_ply = 14;

/// Work is counted in units of about 130 cycles of the 65C816. The budget keeps the slowest move under a second.
inline constexpr int work_budget = 16500;
inline constexpr int node_work = 3;
inline constexpr int scan_work = 3;
inline constexpr int far_reaching_work = 3;

/// How much a hunter wants to leave a square, by its rows and columns from the prey.
constexpr int hunt_distance(int rows, int columns) {
    return rows * rows + columns * columns;
}
inline constexpr int no_hunter = 60;
/// A hunt that takes nothing changes its plan with this bit of the quiet turns: from pressing the prey to surrounding
/// it, when the square next to it counts as `surround_distance`. Either plan alone can go round in circles.
inline constexpr int surround_bit = 8;
inline constexpr int surround_distance = 6;

/// What a flip gains as the draw nears, so that a game with face-down pieces moves on.
constexpr int impatience(int quiet_turns) {
    return quiet_turns * quiet_turns * quiet_turns / 128;
}

}  // namespace xqref::banqi::tuning
