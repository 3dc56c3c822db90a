// Choosing a move, by deepening until the budget is spent.
#include <cstdlib>

#include "engine/reference/src/search/searcher.hpp"

namespace xqref::search {

/// Leaves every move on the stack, and a legal one chosen in case the nodes run out at once.
int Searcher::count_root_moves() {
    Frame& root = frames_[0];
    add_captures(root);
    add_quiets(root);
    int count = 0;
    for (int index = root.end; index > root.bottom; --index) {
        root.piece = candidates_[index].piece;
        root.move = {static_cast<std::uint8_t>(board_.where(root.piece)), candidates_[index].to};
        if (make(root)) {
            unmake(root);
            choose_current(0);
            ++count;
        }
    }
    choice_.nodes = 0;
    return count;
}

void Searcher::choose_current(int score) {
    choice_.move = {square_of(frames_[0].move.from), square_of(frames_[0].move.to)};
    choice_.score = score;
    chosen_at_ = choice_.nodes;
}

/// Tries a narrow window round the last score first. A choice that proves better than that is not searched again.
Searcher::Outcome Searcher::search_root(int depth) {
    Frame& root = frames_[0];
    const Move before = choice_.move;
    const int started_at = choice_.nodes;
    bool worse = false;
    int alpha = depth > 2 ? choice_.score - aspiration : -infinity;
    int beta = depth > 2 ? choice_.score + aspiration : infinity;
    while (true) {
        root.depth = depth;
        root.alpha = alpha;
        root.beta = beta;
        const int score = search(root);
        if (score <= alpha) {
            alpha = -infinity;
            worse = true;
        } else if (score >= beta && (choice_.move != before || std::abs(score) >= decisive)) {
            beta = infinity;
        } else if (worse || choice_.move != before) {
            return Outcome::unsettled;
        } else {
            return 2 * (choice_.nodes - chosen_at_) <= chosen_at_ - started_at ? Outcome::clear : Outcome::settled;
        }
    }
}

int Searcher::nodes_enough(const Budget& budget, Outcome outcome) const {
    const int enough = outcome == Outcome::unsettled ? budget.start : budget.settled;
    const int halvings = (outcome == Outcome::clear ? 1 : 0) + (std::abs(choice_.score) >= decided_lead ? 1 : 0);
    return budget.taper > 0 ? enough >> halvings : enough;
}

void Searcher::deepen(Budget budget, bool forced) {
    const int pondered = take_head_start();
    if (budget.weigh(pondered, choice_.depth + 1) > budget.settled && trusts_head_start()) {
        ++choice_.depth;
        return;
    }
    int enough = 0;
    do {
        enough = nodes_enough(budget, search_root(choice_.depth + 1));
        ++choice_.depth;
    } while (!forced && budget.weigh(choice_.nodes + pondered, choice_.depth) < enough && choice_.depth < max_depth &&
             std::abs(choice_.score) + choice_.depth < mate);
}

Choice Searcher::think(const Judge& game, const Manner& manner, Random& random) {
    set_up(game, manner.budget);
    root_draw_ = -contempt;
    const bool forced = count_root_moves() == 1;
    try {
        if (lapses(manner, random)) {
            glance(manner, random);
        } else {
            deepen(manner.budget, forced);
            indulge(manner, random);
        }
    } catch (const OutOfNodes&) {
        // The best move so far stands.
    }
    return choice_;
}

}  // namespace xqref::search
