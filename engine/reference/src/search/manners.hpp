// How each level plays. `xqref ladder xiangqi` measures the rungs.
#pragma once

#include "engine/reference/src/search/geometry.hpp"
#include "engine/reference/src/search/parameters.hpp"
#include "xqref/level.hpp"

namespace xqref::search {

/// What there is to like about a move: the gait of its piece, and these.
namespace trait {
inline constexpr int takes = 0x100;
inline constexpr int checks = 0x200;
inline constexpr int general = gait_of(Kind::general);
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

/// Less than a horse. Players that grow careless with such a lead leave a child a way back into the game.
inline constexpr int smug_lead = 300;

struct Manner {
    Budget budget;
    int book = book_plies;     ///< The plies for which it knows the book.
    int glance_percent = 0;    ///< Of its turns, on which it looks only one move ahead, with the next three faults.
    int smug_percent = 0;      ///< The same while it leads by `smug_lead`.
    int careless_percent = 0;  ///< Of its glances, which do not look for a reply.
    int overlook_percent = 0;  ///< Of the captures, which a glance does not notice.
    int noise = 1;             ///< How much a glance misjudges each move.
    int likes = 0;             ///< Traits.
    int fondness = 0;          ///< How much it gives up for a move that has one of them.
};

/// So many hundredths of hard's budget. The stop leaves time for a whim. It does not ponder.
[[nodiscard]] constexpr Budget share_of_hard(int percent) {
    const int start = hard_budget.start * percent / 100;
    return {.settled = hard_budget.settled * percent / 100,
            .start = start,
            .stop = std::min(normal_budget.stop + 2 * start, hard_budget.stop),
            .taper = hard_budget.taper};
}

/// The rungs all lapse alike, as a child does: they see no reply, and few of their own captures. They differ in how
/// often.
[[nodiscard]] constexpr Manner lapsing(Budget budget, int book, int glance_percent, int smug_percent, int likes,
                                       int fondness) {
    return {budget, book, glance_percent, smug_percent, 100, 81, 96, likes, fondness};
}

/// By Level.
inline constexpr std::array<Manner, static_cast<int>(rung(rung_count)) + 1> manners{{
    {easy_budget, 2, 100, 100, 70, 50, 96},
    {normal_budget},
    {hard_budget},
    {hint_budget},
    lapsing(easy_budget, 0, 100, 100, trait::soldier, 130),
    lapsing(share_of_hard(15), 2, 79, 98, trait::guard, 70),
    lapsing(share_of_hard(30), 2, 60, 94, trait::horse, 60),
    lapsing(share_of_hard(50), 4, 37, 83, trait::cannon, 50),
    lapsing(share_of_hard(80), 6, 17, 65, trait::checks, 120),
    lapsing(share_of_hard(100), 8, 7, 44, trait::general, 25),
    lapsing(share_of_hard(100), book_plies, 1, 24, trait::chariot, 15),
    {hard_budget},
}};

}  // namespace xqref::search
