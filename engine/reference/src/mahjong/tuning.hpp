// The numbers that shape mahjong's computer players. mahjong_tables() hands them to the assembler.
#pragma once

namespace xqref::mahjong::tuning {

/// For each kind of winning piece. To the normal player it outweighs all else.
inline constexpr int kind_weight = 64;
/// For each unseen piece that would win now. One that would win after a draw counts once for each such draw.
inline constexpr int ready_weight = 48;
/// A discard costs 1 for each way to make the rest of its set from the unseen pieces. It costs this for each unseen
/// piece that pairs with it, and the second figure again for each rival with an open set.
inline constexpr int pair_danger = 2;
inline constexpr int open_pair_danger = 6;

}  // namespace xqref::mahjong::tuning
