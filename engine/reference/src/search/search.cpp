// Principal-variation search. Each try_ function tells whether the position is refuted.
#include "engine/reference/src/search/searcher.hpp"

namespace xqref::search {

/// Searches the position after the node's move, with the window and result seen from the node's side.
int Searcher::search_child(Frame& node, int depth, int alpha, int beta) {
    Frame& child = child_of(node);
    child.depth = std::max(depth, 0);
    child.alpha = -beta;
    child.beta = -alpha;
    if (const std::optional<int> score = judge_path(child)) {
        return -*score;
    }
    if (child.checker != empty) {
        ++child.depth;
    }
    return child.depth == 0 || child.ply == max_ply ? -quiesce(child) : -search(child);
}

int Searcher::search(Frame& node) {
    node.principal = node.beta - node.alpha > 1;
    node.top = node.end = node.bottom;
    if (const std::optional<int> score = recall(node)) {
        return *score;
    }
    if (!node.principal && node.checker == empty) {
        if (const std::optional<int> score = prune(node)) {
            return *score;
        }
    }
    node.best = node.ply - mate;
    node.best_move = {};
    node.tried = 0;
    if (try_known(node, node.remembered) || try_captures(node) || try_killers(node) || try_quiets(node)) {
        if (node.victim == empty) {
            punish(node);
        }
    }
    remember(node);
    return node.best;
}

/// Gives a score if the position is so good that its moves need no full search.
std::optional<int> Searcher::prune(Frame& node) {
    const int standing = evaluate(node);
    if (standing < node.beta || node.beta <= -decisive) {
        return {};
    }
    if (node.depth <= standing_depth && standing - node.depth * standing_margin >= node.beta) {
        return node.beta;
    }
    // With no chariot, horse or cannon, having to move is often what loses.
    const int majors = matchups_[static_cast<int>(side_of_id(node.side))] % 243 / 9;
    if (node.depth >= pass_depth && !node.after_pass && majors != 0) {
        make_pass(node);
        if (search_child(node, node.depth - 1 - pass_reduction, node.alpha, node.beta) >= node.beta) {
            return node.beta;
        }
    }
    return {};
}

/// Tries a move from the table or a killer, before any has been generated.
bool Searcher::try_known(Frame& node, Step move) {
    if (move == Step{} || !board_.is_playable(node.side, move.from, move.to)) {
        return false;
    }
    node.piece = board_.at(move.from);
    node.move = move;
    return try_move(node, 0);
}

bool Searcher::try_captures(Frame& node) {
    add_captures(node);
    while (const int rank = pick(node)) {
        if (rank == deferred_rank) {
            ++node.top;
            break;
        }
        if (node.move != node.remembered && try_move(node, 0)) {
            return true;
        }
    }
    node.end = node.top;
    return false;
}

bool Searcher::try_killers(Frame& node) {
    if (node.checker != empty) {
        return false;
    }
    if (const Step reply = replies_[node.arrival]; reply != Step{} && reply != node.killers[0]) {
        node.killers[1] = reply;
    }
    return std::ranges::any_of(node.killers, [&](Step killer) {
        return killer != node.remembered && board_.at(killer.to) == empty && try_known(node, killer);
    });
}

bool Searcher::try_quiets(Frame& node) {
    if (node.checker != empty) {
        add_evasions(node);
    } else {
        add_quiets(node);
    }
    Id threatened = empty;
    node.sorted = node.depth == 1 ? sorted_last_moves : sorted_moves;
    while (const int rank = pick(node, node.tried < node.sorted)) {
        if ((threatened != empty ? node.piece != threatened : has_tried_enough(node)) && !aims_at_general(node)) {
            continue;
        }
        const bool is_killer = node.move == node.killers[0] || node.move == node.killers[1];
        if (node.move == node.remembered || (is_killer && node.checker == empty && board_.at(node.move.to) == empty)) {
            continue;
        }
        child_of(node).victim = empty;
        if (try_move(node, reduction_of(node, rank))) {
            return true;
        }
        threatened = threatened == empty ? threat_shown(node) : threatened;
    }
    return false;
}

/// By how many plies the next of the node's remaining moves is first searched less deep.
int Searcher::reduction_of(const Frame& node, int rank) {
    if (node.checker != empty || node.depth < reduction_depth || node.tried < reduction_moves) {
        return 0;
    }
    const bool is_late = node.depth >= deep_reduction_depth && node.tried >= deep_reduction_moves;
    return is_late || (node.depth >= poor_depth && rank < poor_history) ? 2 : 1;
}

/// On the last ply, a piece that the move just tried has left to be taken. Most other moves would lose it too.
Id Searcher::threat_shown(Frame& node) {
    const Id lost = child_of(node).victim;
    const bool shown = lost != node.piece && node.depth == 1 && node.checker == empty && node.best_move != node.move &&
                       node.best > -decisive && !may_repeat_soon(node);
    return shown ? lost : empty;
}

/// Whether the node's move could give check by itself, were nothing in the way.
bool Searcher::aims_at_general(const Frame& node) const {
    const Point general = board_.general(enemy_of(node.side));
    return (geometry.shapes[offset(node.move.to, general)] & gait_of(piece_of_id(node.piece)) & checking_gaits) != 0;
}

/// Whether the piece that has just moved can be taken, and is a chariot or has no protector.
bool Searcher::gives_piece_away(const Frame& node) const {
    return board_.attacks(enemy_of(node.side), node.move.to) &&
           (kind_of_id(node.piece) == Kind::chariot || !board_.attacks(node.side, node.move.to));
}

/// Off the main line, a position that so many moves have not refuted is seldom refuted by a later one.
bool Searcher::has_tried_enough(const Frame& node) {
    return node.tried >= moves_a_ply * node.depth && node.depth > 1 && !node.principal && node.checker == empty &&
           node.best > -decisive && !may_repeat_soon(node);
}

/// Then the node takes no short cut, so that the game is never lost to a repetition that the search has passed over.
bool Searcher::may_repeat_soon(const Frame& node) {
    return node.ply < 2 && node.reversible >= 3;
}

/// Whether the move that has been made falls short of alpha by the margin. If not, the network has been consulted.
bool Searcher::is_hopeless(Frame& node, int margin) {
    const Frame& child = child_of(node);
    if (margin + opinion_margin - evaluate(child) <= node.alpha) {
        node.sorted = 0;
        return true;
    }
    consult_network(node);
    return margin - evaluate(child) <= node.alpha;
}

/// Searches the move that has been made as cheaply as it can, and again in full while it beats alpha.
int Searcher::search_move(Frame& node, int reduction) {
    const int depth = node.depth - 1;
    const Frame& child = child_of(node);
    if (child.checker != empty) {
        reduction = depth > 0 && node.tried > 0 && gives_piece_away(node) ? 1 : 0;
    }
    const int plies = depth - reduction;
    const bool may_cut_short = child.checker == empty && !may_repeat_soon(node);
    if (may_cut_short && plies == 0) {
        if (const int score = quiesce_child(node); score <= node.alpha || reduction == 0) {
            return score;
        }
        reduction = 0;
    } else if (may_cut_short && plies <= standing_depth && node.alpha < decisive) {
        if (is_hopeless(node, plies * standing_margin)) {
            return -evaluate(child);
        }
    } else {
        consult_network(node);
    }
    if (reduction > 0) {
        if (const int score = search_child(node, depth - reduction, node.alpha, node.alpha + 1); score <= node.alpha) {
            return score;
        }
    }
    if (node.principal && node.tried > 0) {
        if (const int score = search_child(node, depth, node.alpha, node.alpha + 1);
            score <= node.alpha || score >= node.beta) {
            return score;
        }
    }
    return search_child(node, depth, node.alpha, node.beta);
}

bool Searcher::try_move(Frame& node, int reduction) {
    if (!make(node)) {
        return false;
    }
    const int score = search_move(node, reduction);
    unmake(node);
    ++node.tried;
    node.best = std::max(node.best, score);
    if (score > node.alpha) {
        node.alpha = score;
        node.best_move = node.move;
        if (node.victim == empty) {
            reward(node);
        }
        if (node.ply == 0) {
            choose_current(score);
        }
    }
    return score >= node.beta;
}

}  // namespace xqref::search
