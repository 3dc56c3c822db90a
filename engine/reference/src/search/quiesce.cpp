// Follows captures, and answers checks, until the position is quiet enough to evaluate.
#include "engine/reference/src/search/searcher.hpp"

namespace xqref::search {

int Searcher::quiesce_child(Frame& node) {
    Frame& child = child_of(node);
    if (child.checker != empty) {
        consult_network(node);
    } else if (is_hopeless(node, 0)) {
        return -evaluate(child);
    }
    child.alpha = -node.beta;
    child.beta = -node.alpha;
    return -quiesce(child);
}

int Searcher::quiesce(Frame& node) {
    if (node.ply == max_ply) {
        return node.checker != empty ? 0 : evaluate(node);
    }
    if (node.checker != empty) {
        return escape(node);
    }
    const int standing = evaluate(node);
    if (standing >= node.beta) {
        return standing;
    }
    node.best = standing;
    node.alpha = std::max(node.alpha, standing);
    const int lag = node.alpha - standing;
    Kind least = Kind::soldier;
    if (lag >= soldier_lag) {
        node.best = node.alpha;
        least = lag >= horse_lag ? Kind::chariot : (lag >= guard_lag ? Kind::horse : Kind::advisor);
    }
    add_captures(node, victim_ranks[static_cast<int>(least)]);
    while (pick(node) != 0) {
        if (try_quiescent(node)) {
            break;
        }
    }
    return node.best;
}

/// Tries every capture, and then quiet answers only until one is not mated.
int Searcher::escape(Frame& node) {
    node.best = node.ply - mate;
    add_captures(node);
    while (pick(node) != 0) {
        if (try_quiescent(node)) {
            return node.best;
        }
    }
    add_evasions(node);
    while (pick(node) != 0) {
        if (try_quiescent(node) || node.best > -decisive) {
            break;
        }
    }
    return node.best;
}

bool Searcher::try_quiescent(Frame& node) {
    if (!make(node)) {
        return false;
    }
    const int score = quiesce_child(node);
    unmake(node);
    node.best = std::max(node.best, score);
    node.alpha = std::max(node.alpha, score);
    return score >= node.beta;
}

}  // namespace xqref::search
