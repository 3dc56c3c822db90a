// Follows captures, and answers checks, until the position is quiet enough to evaluate.
#include "engine/reference/src/search/searcher.hpp"

namespace xqref::search {

int Searcher::quiesce(Frame& node) {
    if (node.checker != empty && node.ply < max_ply) {
        return escape(node);
    }
    const int standing = evaluate(node);
    if (standing >= node.beta || node.ply == max_ply) {
        return standing;
    }
    node.best = standing;
    node.alpha = std::max(node.alpha, standing);
    add_captures(node);
    while (pick(node) != 0) {
        const int hope = standing + delta_margin + worth(board_.at(node.move.to), node.move.to);
        if (hope <= node.alpha) {
            node.best = std::max(node.best, hope);
        } else if (!seems_to_lose(node) && try_quiescent(node)) {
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
    Frame& child = child_of(node);
    child.alpha = -node.beta;
    child.beta = -node.alpha;
    const int score = -quiesce(child);
    unmake(node);
    node.best = std::max(node.best, score);
    node.alpha = std::max(node.alpha, score);
    return score >= node.beta;
}

}  // namespace xqref::search
