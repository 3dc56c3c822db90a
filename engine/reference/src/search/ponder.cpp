// Thinking on the other side's time.
#include <cstdlib>
#include <utility>

#include "engine/reference/src/search/searcher.hpp"

namespace xqref::search {

void Searcher::ponder(const Judge& game, const Budget& budget, int effort) {
    set_up(game, {.stop = budget.idle_effort, .effort = std::min(effort, budget.idle_effort)});
    root_draw_ = contempt;
    Frame& root = frames_[0];
    Frame& child = child_of(root);
    try {
        deepen({.settled = guess_nodes, .start = guess_nodes}, count_root_moves() == 1);
        const int guessing = choice_.nodes;
        root.move = {static_cast<std::uint8_t>(point_of(choice_.move.from)),
                     static_cast<std::uint8_t>(point_of(choice_.move.to))};
        root.piece = board_.at(root.move.from);
        static_cast<void>(make(root));
        consult_network(root);
        for (int depth = 1; depth < max_depth; ++depth) {
            child.best_move = {};
            const int score = -search_child(root, depth, -infinity, infinity);
            if (child.best_move == Step{}) {
                break;
            }
            const Move answer{square_of(child.best_move.from), square_of(child.best_move.to)};
            head_start_ = {child.key, {answer, score, depth, choice_.nodes - guessing}};
            if (std::abs(score) >= decisive) {
                break;
            }
        }
    } catch (const OutOfNodes&) {
        // The last iteration that was finished stands.
    }
}

/// If pondering expected this position, its last iteration is the first here, which the table makes quick. Gives the
/// nodes that pondering spent.
int Searcher::take_head_start() {
    const Choice pondered = std::exchange(head_start_.choice, {});
    if (pondered.depth == 0 || head_start_.key != frames_[0].key || !only_.empty()) {
        return 0;
    }
    choice_ = {pondered.move, pondered.score, pondered.depth - 1};
    return pondered.nodes;
}

/// Whether that iteration need not be searched again. Chases and the plies to a mate count from the root, which was the
/// other side's.
bool Searcher::trusts_head_start() const {
    return std::abs(choice_.score) < decisive && (frames_[0].reversible < 2 || path_[path_root - 1].offences == 0);
}

}  // namespace xqref::search
