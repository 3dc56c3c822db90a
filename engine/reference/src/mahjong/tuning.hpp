// The numbers that shape mahjong's computer players. mahjong_tables() hands them to the assembler.
#pragma once

namespace xqref::mahjong::tuning {

/// For each kind of winning piece. To the normal player it outweighs all else.
inline constexpr int kind_weight = 64;
/// For each unseen piece that would win now. One that would win after a draw counts once for each such draw.
inline constexpr int ready_weight = 48;
/// For each way in which the unseen pieces make two thirds of a discard's set.
inline constexpr int set_danger = 1;
/// For each unseen piece that pairs with a discard, and again for each rival with an open set.
inline constexpr int pair_danger = 2;
inline constexpr int open_pair_danger = 6;

}  // namespace xqref::mahjong::tuning
