// The numbers that shape the search. The cartridge gets each of them under the same name, in capitals.
#pragma once

#include <algorithm>
#include <array>

#include "xqref/board.hpp"

namespace xqref::search {

// Scores stay so small that the difference of any two fits a signed word.
inline constexpr int infinity = 16000;
inline constexpr int mate = 15000;
/// A loss by perpetual check. It is worse than any mate, so that even a lost game is never given up that way.
inline constexpr int forfeit = 15200;
/// A repetition that may lose as a perpetual chase.
inline constexpr int suspect = 13000;
/// Scores from here on are none of the evaluation's.
inline constexpr int decisive = 12000;
inline constexpr int max_ply = 22;
inline constexpr int mate_bound = mate - 200;
inline constexpr int max_depth = 20;
inline constexpr int table_size = 4096;
/// A search whose waiting moves outgrow this ends as if its nodes had run out. No position adds more than 120.
inline constexpr int candidate_limit = 850;
/// The rank of a capture that seems to lose material, and waits until all else has been tried.
inline constexpr int deferred_rank = 1;

// clang-format off
#define XQREF_SEARCH_PARAMETERS(PARAMETER) \
    PARAMETER(soldier_lag, 170)       /* from this lag, taking a soldier cannot help */ \
    PARAMETER(guard_lag, 400)         /* nor, from this, a guard */ \
    PARAMETER(horse_lag, 600)         /* nor, from this, a horse or a cannon */ \
    PARAMETER(initiative, 8)          /* added to the fitted worth of the move, so that more are refuted unsearched */ \
    PARAMETER(opinion_margin, 6)      /* a move that falls short by this much is refuted without the network */ \
    PARAMETER(standing_depth, 6)      /* up to this depth, a lead of standing_margin a ply ends the search */ \
    PARAMETER(standing_margin, 70) \
    PARAMETER(pass_depth, 3)          /* from this depth, passing is tried */ \
    PARAMETER(pass_reduction, 2) \
    PARAMETER(sorted_moves, 12)       /* after this many moves, or a hopeless one, quiet ones are not sorted */ \
    PARAMETER(sorted_last_moves, 3)   /* the same on the last ply */ \
    PARAMETER(moves_a_ply, 4)         /* off the main line, quiet moves past so many for each ply must aim at a check */ \
    PARAMETER(reduction_depth, 2)     /* from this depth, quiet moves after the first few are searched less deep */ \
    PARAMETER(reduction_moves, 4) \
    PARAMETER(deep_reduction_depth, 5) /* and from this one, later ones less deep still */ \
    PARAMETER(deep_reduction_moves, 7) \
    PARAMETER(poor_depth, 3)          /* as are, from this one, those with less history than poor_history */ \
    PARAMETER(poor_history, 125) \
    PARAMETER(least_seed, 64)         /* a history starts between these, at 128 for a move that gains nothing */ \
    PARAMETER(most_seed, 191) \
    PARAMETER(history_step, 16)       /* history gained by a best move, for each ply of depth */ \
    PARAMETER(history_penalty, 14)    /* history lost by each move tried before a refutation, likewise */ \
    PARAMETER(history_depth, 7)       /* beyond which neither grows */ \
    PARAMETER(lesson_limit, 62)       /* the most history that one search hands on to the next, either way */ \
    PARAMETER(aspiration, 44)         /* half the window round the last iteration's score */ \
    PARAMETER(shallow_depth, 3)       /* beyond this depth, a budget may taper */ \
    PARAMETER(decided_lead, 400)      /* from this lead, of either side, such a budget is halved */ \
    PARAMETER(contempt, 80)           /* how far behind the player must be to draw by repetition */ \
    PARAMETER(book_plies, 12)         /* after which the book is closed */
// clang-format on

#define XQREF_DEFINE(name, value) inline constexpr int name = value;
XQREF_SEARCH_PARAMETERS(XQREF_DEFINE)
#undef XQREF_DEFINE

static_assert(least_seed - lesson_limit > deferred_rank && most_seed + lesson_limit < 255);

/// Captures are tried by the victim's rank, a multiple of 8, and then the taker's.
inline constexpr std::array<int, kind_count> victim_ranks{0, 80, 80, 200, 136, 136, 40};
inline constexpr std::array<int, kind_count> taker_ranks{6, 4, 4, 1, 3, 2, 5};
/// Taking a protected piece of a lower class is taken to lose material.
inline constexpr std::array<int, kind_count> trade_classes{0, 1, 1, 3, 2, 2, 1};

/// Effort follows the console's time, at 0.2 ms a unit: a node is 1, and these stand for themselves and for the dear
/// nodes that come with them.
inline constexpr int look_effort = 4;  ///< A look for captures.
inline constexpr int evasions_effort = 11;
/// Beside a screen that is drawn in every frame.
inline constexpr int effort_a_second = 4000;
/// What fits into four seconds, beside a screen.
inline constexpr int most_effort = 12500;

/// No iteration starts after `start` nodes, or after `settled` if the last one only bore out the one before it. The
/// search stops at `stop`, to which each look for captures counts as a node, or at the first look past its `effort`.
struct Budget {
    int settled = 0;
    int start = 0;
    int stop = 0;
    int effort = most_effort;
    int idle_effort = 0;  ///< The most that is spent on the other side's time. It must fit a signed word.
    /// Toward `settled` and `start`, the nodes count once more for each ply past `shallow_depth`, up to so many times.
    /// Another ply mends far more mistakes where the search is still shallow. A budget that tapers is also halved for
    /// a clear choice, and halved in a game that is as good as decided.
    int taper = 0;

    [[nodiscard]] constexpr int weigh(int nodes, int depth) const {
        return nodes * (1 + std::clamp(depth - shallow_depth, 0, taper));
    }
};

inline constexpr Budget easy_budget{0, 0, 800};
inline constexpr Budget normal_budget{48, 48, 800};
/// A hint is better than normal, and as quick.
inline constexpr Budget hint_budget{400, 400, 1300};
inline constexpr Budget hard_budget{11600, 17500, most_effort, most_effort, 32000, 3};
/// For guessing the other side's move.
inline constexpr int guess_nodes = 600;

}  // namespace xqref::search
