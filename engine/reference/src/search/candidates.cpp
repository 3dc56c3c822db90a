// The stack of moves that wait to be tried, and the order in which they are.
#include <bitset>

#include "engine/reference/src/search/moves.hpp"
#include "engine/reference/src/search/searcher.hpp"

namespace xqref::search {
namespace {

int by_kind(const std::array<int, kind_count>& table, Id piece) {
    return table[static_cast<int>(kind_of_id(piece))];
}

std::uint8_t as_byte(int value) {
    return static_cast<std::uint8_t>(value);
}

}  // namespace

void Searcher::add_captures(Frame& node, int floor) {
    effort_left_ -= look_effort;
    if (--last_node_ == choice_.nodes || effort_left_ <= choice_.nodes || node.bottom >= candidate_limit) {
        throw OutOfNodes{};
    }
    node.top = node.bottom;
    for_each_capture(board_, node.side, [&](Id piece, Point to) {
        int rank = by_kind(victim_ranks, board_.at(to)) + by_kind(taker_ranks, piece);
        if (rank >= floor && node.checker == empty && seems_to_lose(piece, to)) {
            rank = deferred_rank;
        }
        if (rank >= floor) {
            candidates_[++node.top] = {as_byte(piece), as_byte(to), as_byte(rank)};
        }
    });
    node.end = node.top;
}

void Searcher::add_quiets(Frame& node) {
    for_each_quiet(board_, node.side, [&](Id piece, Point to) {
        candidates_[++node.top] = {as_byte(piece), as_byte(to), history_[piece][to]};
    });
    node.end = node.top;
}

/// Only a step of the general, of a cannon's screen, or into the checker's way can answer a check.
void Searcher::add_evasions(Frame& node) {
    effort_left_ -= evasions_effort;
    const Point general = board_.general(node.side);
    const Point checker = board_.where(node.checker);
    std::bitset<point_count> way;
    const int step = geometry.approaches[offset(general, checker)];  // NOLINT(bugprone-signed-char-misuse)
    if (kind_of_id(node.checker) == Kind::horse) {
        way.set(general + step);
    } else {
        for (Point point = general + step; point != checker; point += step) {
            way.set(point);
        }
    }
    for_each_quiet(board_, node.side, [&](Id piece, Point to) {
        const Point from = board_.where(piece);
        if (from == general || way[from] || way[to]) {
            candidates_[++node.top] = {as_byte(piece), as_byte(to), history_[piece][to]};
        }
    });
    node.end = node.top;
}

/// Makes the best candidate, or else the last, the node's move and gives its rank, or 0 if there is none. Raising `top`
/// puts it back.
int Searcher::pick(Frame& node, bool sorted) {
    if (node.top == node.bottom) {
        return 0;
    }
    int best = node.top;
    for (int index = node.top - 1; sorted && index > node.bottom; --index) {
        best = candidates_[index].rank > candidates_[best].rank ? index : best;
    }
    std::swap(candidates_[best], candidates_[node.top]);
    const Candidate& picked = candidates_[node.top--];
    node.piece = picked.piece;
    node.move = {as_byte(board_.where(picked.piece)), picked.to};
    return picked.rank;
}

bool Searcher::seems_to_lose(Id piece, Point to) {
    const Id victim = board_.at(to);
    return by_kind(trade_classes, piece) > by_kind(trade_classes, victim) &&
           board_.can_retake(side_bit(side_of_id(victim)), board_.where(piece), to);
}

/// The node's quiet move is the best so far, and will be tried sooner.
void Searcher::reward(Frame& node) {
    replies_[node.arrival] = node.move;
    if (node.killers[0] != node.move) {
        node.killers = {node.move, node.killers[0]};
    }
    learn(node.piece, node.move.to, std::min(node.depth, history_depth) * history_step);
}

/// The node's quiet move refuted the position, so those picked before it will be tried later.
void Searcher::punish(const Frame& node) {
    for (int index = node.top + 2; index <= node.end; ++index) {
        learn(candidates_[index].piece, candidates_[index].to, -std::min(node.depth, history_depth) * history_penalty);
    }
}

void Searcher::learn(Id piece, Point to, int change) {
    std::uint8_t& history = history_[piece][to];
    history = std::clamp(history + change, deferred_rank + 1, 254);
    std::int16_t& lesson = lessons_[piece_of_id(piece)][to];
    lesson = static_cast<std::int16_t>(std::clamp(lesson + change, -lesson_limit, lesson_limit));
}

}  // namespace xqref::search
