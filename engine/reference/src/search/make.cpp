// Playing a move and taking it back, and what the position is then worth.
#include "engine/reference/src/search/safety.hpp"
#include "engine/reference/src/search/searcher.hpp"

namespace xqref::search {

/// Plays the node's move and fills in the child's position. Changes nothing and fails if the move is illegal.
bool Searcher::make(Frame& node) {
    const auto [from, to] = node.move;
    if (node.ply == 0 && !only_.empty() && std::ranges::count(only_, Move{square_of(from), square_of(to)}) == 0) {
        return false;
    }
    const Kind kind = kind_of_id(node.piece);
    node.victim = board_.at(to);
    board_.shift(node.piece, from, to);
    const bool anywhere = node.checker != empty || kind == Kind::general;
    if ((anywhere ? board_.checker(node.side) : board_.checker_after(node.side, from, to)) != empty) {
        board_.unshift(node.piece, from, to, node.victim);
        return false;
    }
    Frame& child = child_of(node);
    child.checker = board_.checker_after(child.side, from, to);
    child.score = worth(node.piece, from) - worth(node.piece, to) - node.score;
    child.opinion = -node.opinion;
    child.key = node.key ^ move_key(piece_of_id(node.piece), from, to);
    child.reversible = node.reversible + 1;
    child.after_pass = false;
    child.arrival = piece_of_id(node.piece) * point_count + to;
    if (node.victim != empty) {
        child.score -= worth(node.victim, to) + shift_matchup(node.victim, -1);
        child.key ^= piece_keys[piece_of_id(node.victim)][to];
        child.reversible = 0;
    } else if (kind == Kind::soldier && to - from == forward(node.side) &&
               across_river(side_of_id(node.side), square_of(from))) {
        child.reversible = 0;
    }
    enter(node);
    return true;
}

void Searcher::unmake(Frame& node) {
    board_.unshift(node.piece, node.move.from, node.move.to, node.victim);
    if (node.victim != empty) {
        static_cast<void>(shift_matchup(node.victim, 1));
    }
}

void Searcher::make_pass(Frame& node) {
    Frame& child = child_of(node);
    child.checker = empty;
    child.score = -node.score;
    child.levels = node.levels;
    child.opinion = network_->opinion(child.levels, side_of_id(child.side));
    child.key = node.key ^ black_key;
    child.reversible = 0;
    child.after_pass = true;
    child.arrival = 0;
    enter(node);
}

void Searcher::enter(Frame& node) {
    child_of(node).bottom = node.end + 1;
    if (++choice_.nodes == last_node_) {
        throw OutOfNodes{};
    }
}

/// Renews the child's opinion for the move that has been made. No child may be visited before that.
void Searcher::consult_network(Frame& node) {
    Frame& child = child_of(node);
    child.levels = node.levels;
    network_->shift(child.levels, piece_of_id(node.piece), node.move.from, node.move.to);
    if (node.victim != empty) {
        network_->shift(child.levels, piece_of_id(node.victim), node.move.to, 0);
    }
    child.opinion = network_->opinion(child.levels, side_of_id(child.side));
}

/// Takes the victim out of its matchup (-1) or puts it back (1). Gives what its enemy gains by that.
int Searcher::shift_matchup(Id victim, int direction) {
    const Kind kind = kind_of_id(victim);
    int& matchup = matchups_[static_cast<int>(matchup_side(piece_of_id(victim)))];
    const int before = fitted_weights.matchups[matchup];
    matchup += direction * matchup_strides[static_cast<int>(kind)];
    const int change = fitted_weights.matchups[matchup] - before;
    return is_guard(kind) ? change : -change;
}

/// The side to move is not in check.
int Searcher::evaluate(const Frame& node) const {
    int safety = 0;
    for_each_safety_term(board_, red_bit, [&](int term) { safety += terms_[0][term]; });
    for_each_safety_term(board_, black_bit, [&](int term) { safety -= terms_[1][term]; });
    const int tempo = terms_[0][term::tempo] + initiative;
    return node.score + node.opinion + tempo + (node.side == red_bit ? safety : -safety);
}

}  // namespace xqref::search
