// What sets the players apart: a beginner's glance, and a liking for some moves.
#include <cstdlib>

#include "engine/reference/src/search/searcher.hpp"

namespace xqref::search {

bool Searcher::lapses(const Manner& manner, Random& random) const {
    const bool is_smug = frames_[0].checker == empty && evaluate(frames_[0]) >= smug_lead;
    return random.chance(is_smug ? manner.smug_percent : manner.glance_percent);
}

/// Looks one move ahead, misjudges a little, and on some turns forgets that the other side moves too.
void Searcher::glance(const Manner& manner, Random& random) {
    const int likes = manner.likes != 0 && random.chance(whim_percent) ? manner.likes : 0;
    const bool careless = random.chance(manner.careless_percent);
    Frame& root = frames_[0];
    Frame& child = child_of(root);
    int best = -infinity;
    while (make_next_root_move()) {
        if (root.victim != empty && root.checker == empty && random.chance(manner.overlook_percent)) {
            unmake(root);
            continue;
        }
        const int bonus = random.below(manner.noise) + ((root_traits() & likes) != 0 ? manner.fondness : 0);
        int score = score_root_move(0, best - bonus);
        // Even a careless player sees a mate, a draw, a repetition that loses and the answer to a check.
        if (careless && std::abs(score) < decisive && child.checker == empty && !judge_path(child)) {
            score = -evaluate(child);
        }
        unmake(root);
        if (score + bonus > best) {
            best = score + bonus;
            choose_current(score);
        }
    }
    choice_.depth = 1;
}

/// After the search, changes to the best move that the player likes, if that is nearly as good.
void Searcher::indulge(const Manner& manner, Random& random) {
    if (manner.likes == 0 || !random.chance(whim_percent) || std::abs(choice_.score) >= decisive) {
        return;
    }
    Frame& root = frames_[0];
    add_captures(root);
    add_quiets(root);
    int best = choice_.score - manner.fondness;
    while (make_next_root_move()) {
        const int score = (root_traits() & manner.likes) != 0 ? score_root_move(choice_.depth - 1, best) : best;
        unmake(root);
        if (score > best) {
            best = score;
            choose_current(score);
        }
    }
}

bool Searcher::make_next_root_move() {
    while (pick(frames_[0]) != 0) {
        if (make(frames_[0])) {
            return true;
        }
    }
    return false;
}

int Searcher::root_traits() const {
    return traits_of(piece_of_id(frames_[0].piece), frames_[0].victim != empty, frames_[1].checker != empty);
}

/// The root's move has been made. At or below `alpha`, the score is only a bound.
int Searcher::score_root_move(int depth, int alpha) {
    consult_network(frames_[0]);
    return search_child(frames_[0], depth, alpha, infinity);
}

}  // namespace xqref::search
