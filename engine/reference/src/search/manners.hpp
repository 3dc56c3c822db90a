// How each level plays. `xqref match ladder xiangqi` measures the rungs.
#pragma once

#include "engine/reference/src/search/geometry.hpp"
#include "engine/reference/src/search/parameters.hpp"
#include "xqref/level.hpp"

namespace xqref::search {

/// What there is to like about a move: the gait of its piece, and these.
namespace trait {
inline constexpr int takes = 0x100;
inline constexpr int checks = 0x200;
inline constexpr int soldier = gait_of(Kind::soldier) | gait_of(make_piece(Side::black, Kind::soldier));
inline constexpr int guard = gait_of(Kind::advisor) | gait_of(Kind::elephant);
inline constexpr int horse = gait_of(Kind::horse);
inline constexpr int cannon = gait_of(Kind::cannon);
inline constexpr int chariot = gait_of(Kind::chariot);
}  // namespace trait

[[nodiscard]] constexpr int traits_of(Piece piece, bool takes, bool checks) {
    return gait_of(piece) | (takes ? trait::takes : 0) | (checks ? trait::checks : 0);
}

/// The share of turns on which a player gives in to what it likes. On the others, it gets on with the game.
inline constexpr int whim_percent = 60;

struct Manner {
    Budget budget;
    int book = book_plies;     ///< The plies for which it knows the book.
    int glance_percent = 0;    ///< Of its turns, on which it looks only one move ahead, with the next three faults.
    int careless_percent = 0;  ///< Of its glances, which do not look for a reply.
    int overlook_percent = 0;  ///< Of the captures, which a glance does not notice.
    int noise = 1;             ///< How much a glance misjudges each move.
    int likes = 0;             ///< Traits.
    int fondness = 0;          ///< How much it gives up for a move that has one of them.
};

/// So many hundredths of hard's budget. The stop leaves time for a whim.
[[nodiscard]] constexpr Budget share_of_hard(int percent) {
    const int start = hard_budget.start * percent / 100;
    return {hard_budget.settled * percent / 100, start, std::min(normal_budget.stop + 4 * start, hard_budget.stop)};
}

/// By Level.
inline constexpr std::array<Manner, static_cast<int>(rung(xiangqi_rungs)) + 1> manners{{
    {easy_budget, 2, 100, 70, 50, 96},
    {normal_budget},
    {hard_budget},
    {hint_budget},
    // clang-format off
    // budget           book  glance careless overlook noise  likes           fondness
    {easy_budget,       0,    100,   100,     85,      96,    trait::soldier, 60},
    {easy_budget,       2,    100,   90,      60,      96,    trait::guard,   60},
    {easy_budget,       2,    100,   60,      40,      96,    trait::horse,   60},
    {normal_budget,     4,    60,    50,      30,      96,    trait::cannon,  50},
    {normal_budget,     6,    30,    50,      30,      96,    trait::checks,  100},
    {share_of_hard(10), 8,    10,    50,      30,      96,    trait::takes,   100},
    {share_of_hard(40), 12,   0,     0,       0,       1,     trait::chariot, 20},
    // clang-format on
    {hard_budget},
}};

}  // namespace xqref::search
