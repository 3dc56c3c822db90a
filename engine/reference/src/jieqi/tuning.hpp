// The numbers that shape jieqi's computer players. tables() hands them to the assembler.
#pragma once

#include <algorithm>
#include <array>

#include "xqref/jieqi_player.hpp"

namespace xqref::jieqi::tuning {

/// The search's types of piece are the kinds, then one that has just been turned up within a line, and then the kinds
/// again for a covered piece that moves as one.
inline constexpr int unknown = kind_count;
inline constexpr int covered = unknown + 1;
inline constexpr int type_count = covered + kind_count;

/// What each kind adds to the mean of the pieces that a side has yet to show.
inline constexpr std::array<int, kind_count> worths = {0, 50, 45, 200, 95, 98, 28};

/// A piece's value is the sum of these two, as its own side sees the board. From `unknown` on, the mean is added.
inline constexpr std::array<std::array<int, rank_count>, type_count> by_rank = {{
    {3008, 3002, 2996},
    {44, 50, 50, 48, 48, 50, 52, 54, 54, 48},
    {40, 42, 45, 45, 45, 46, 47, 47, 45, 42},
    {188, 193, 193, 195, 199, 199, 201, 199, 201, 199},
    {78, 81, 86, 88, 92, 94, 98, 98, 94, 86},
    {94, 94, 96, 94, 94, 94, 96, 94, 94, 96},
    {14, 16, 18, 21, 26, 38, 44, 48, 48, 20},
    {8, 10, 10, 10, 14, 16, 16, 16, 14, 6},
    {},
    {},
    {},
    {20},
    {},
    {0, 0, 5},
    {},
}};
inline constexpr std::array<std::array<int, file_count>, type_count> by_file = {{
    {0, 0, 0, 0, 3, 0, 0, 0, 0},
    {0, 2, 4, 6, 8, 6, 4, 2, 0},
    {0, 2, 3, 3, 4, 3, 3, 2, 0},
    {0, 4, 4, 8, 6, 8, 4, 4, 0},
    {0, 6, 9, 9, 9, 9, 9, 6, 0},
    {0, 2, 2, 3, 8, 3, 2, 2, 0},
    {0, 1, 3, 6, 8, 6, 3, 1, 0},
    {0, 1, 2, 2, 2, 2, 2, 1, 0},
}};

/// Small enough that no difference of two scores overflows 16 bits.
inline constexpr int win = 12000;
inline constexpr int infinity = 14000;
/// What a win loses for each ply that it is away: the size of a ply's frame on the cartridge.
inline constexpr int ply_cost = 16;
inline constexpr int max_ply = 15;
/// More than a move that takes nothing is likely to gain.
inline constexpr int quiet_margin = 16;
/// Against a move, for each time that it has been made since the last progress.
inline constexpr int repeat_penalty = 14;

/// Work is counted in units of about 160 cycles of the 65C816.
inline constexpr int node_work = 2;
inline constexpr int check_work = 3;
inline constexpr int scan_work = 4;
inline constexpr int slider_work = 2;

/// What there is to like about a move: the kind of the face-up piece that makes it, or one of these two.
namespace trait {
inline constexpr int turns_up = 0x80;
inline constexpr int takes_covered = 0x100;
[[nodiscard]] constexpr int moves(Kind kind) {
    return 1 << static_cast<int>(kind);
}
}  // namespace trait

[[nodiscard]] int traits_of(const Position& position, Move move);

inline constexpr int full_work = 30000;

struct Manner {
    int depth;
    /// Each move's score gets a random bonus below this.
    int noise = 1;
    /// A move with one of these traits gets `fondness` more.
    int likes = 0;
    int fondness = 0;
    int work = full_work;
};

inline constexpr Manner strongest = {.depth = 12};
inline constexpr Manner hint = {.depth = 12, .work = full_work / 2};
inline constexpr std::array<Manner, rung_count> rungs = {{
    {1, 1780, trait::turns_up, 210},
    {1, 600, trait::moves(Kind::soldier), 80},
    {1, 290, trait::moves(Kind::horse), 50},
    {1, 165, trait::moves(Kind::cannon), 30},
    {1, 75, trait::moves(Kind::advisor), 16},
    {2, 55, trait::takes_covered, 30},
    {3, 40, trait::moves(Kind::chariot), 8},
    strongest,
}};

static_assert(std::ranges::all_of(rungs, [](const Manner& row) { return win + row.noise + row.fondness < infinity; }));

/// By Level.
inline constexpr auto manners = [] {
    std::array<Manner, 4 + rungs.size()> all = {rungs[1], rungs[4], strongest, hint};
    std::copy(rungs.begin(), rungs.end(), all.begin() + 4);
    return all;
}();

}  // namespace xqref::jieqi::tuning
