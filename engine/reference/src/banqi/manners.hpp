// How each level plays. `xqref ladder banqi` measures the rungs.
#pragma once

#include <functional>

#include "tuning.hpp"
#include "xqref/banqi_player.hpp"

namespace xqref::banqi {

/// What there is to like about an action: the kind of piece that moves, or that it flips.
namespace trait {
inline constexpr int flips = 0x80;
[[nodiscard]] constexpr int moves(Kind kind) {
    return 1 << static_cast<int>(kind);
}
}  // namespace trait

[[nodiscard]] int traits_of(const Position& position, Action action);

/// After so many turns with no flip or take, a player forgets what it likes and gets on with the game.
inline constexpr int whim_turns = 4;
/// A player that does not think draws so many times for an action that it likes.
inline constexpr int whim_draws = 3;

struct Manner {
    int random_percent = 0;  ///< Of its turns, on which it does not think.
    int takes_in_ten = 0;    ///< Of those on which it could take, on which it does.
    int depth = 0;           ///< In full turns. At 0, it only sees what can be taken back.
    int weighs_flips = 0;    ///< Or else it flips at random.
    int likes = 0;           ///< Traits.
    int fondness = 0;        ///< How much it gives up for an action that has one of them.
};

inline constexpr Manner hard_manner{0, 0, tuning::max_depth, 1};
/// Takes whatever it can, and otherwise acts at random.
inline constexpr Manner grabber{100, 10};

/// By Level. A hint is hard's choice.
inline constexpr std::array<Manner, static_cast<int>(rung(rung_count)) + 1> manners{{
    {100, 7},
    {},
    hard_manner,
    hard_manner,
    // clang-format off
    // random takes depth flips likes                        fondness
    {100,     7,    0,    0,    trait::flips,                0},
    {100,     8,    0,    0,    trait::moves(Kind::soldier), 20},
    {76,      9,    0,    0,    trait::moves(Kind::horse),    20},
    {54,      10,   1,    0,    trait::moves(Kind::cannon),  20},
    {28,      10,   2,    0,    trait::moves(Kind::advisor), 20},
    {10,      10,   4,    0,    trait::moves(Kind::general), 20},
    {0,       10,   10,   0,    trait::moves(Kind::chariot), 10},
    // clang-format on
    hard_manner,
}};

/// Throws std::invalid_argument for a rung that the ladder lacks.
[[nodiscard]] const Manner& manner_of(Level level);

[[nodiscard]] Action choose(const Position& position, const Manner& manner, Random& random);

/// Is told of each action before it is played, and which of the two players chose it.
using Watcher = std::function<void(int player, const Position& position, Action action)>;

[[nodiscard]] MatchResult play_match(const Manner& first, const Manner& second, Options options, int games,
                                     std::uint32_t seed, const Watcher& watch = {});

}  // namespace xqref::banqi
