#include "engine/reference/src/judge/attacks.hpp"

#include <algorithm>

#include "engine/reference/src/xiangqi/movement.hpp"

namespace xqref {
namespace {

Squares checkers_of(const Field& board, Side side) {
    const auto general = std::ranges::find(board, make_piece(side, Kind::general)) - board.begin();
    Squares checkers;
    any_checker(board, static_cast<Square>(general), side, [&](Square from) {
        checkers.set(from);
        return false;
    });
    return checkers;
}

/// Whether the move leaves its general with no attacker but those in `ignored`.
bool meets_checks(const Field& board, Move move, const Squares& ignored) {
    return (checkers_of(after(board, move), side_of(board[move.from])) & ~ignored).none();
}

/// Whether a move that the piece can make exposes its general to no new attacker.
bool is_sound(const Field& board, Move move) {
    return meets_checks(board, move, checkers_of(board, side_of(board[move.from])));
}

Grade grade_by_roots(const Field& board, Move capture) {
    const Field taken = after(board, capture);
    const Side defender = side_of(board[capture.to]);
    // Taking back must also meet any check that the capture gives or uncovers.
    const Squares old_checks = checkers_of(board, defender) & checkers_of(taken, defender);
    Grade grade = Grade::threat;
    for (Square root = 0; root < square_count; ++root) {
        if (!belongs_to(taken[root], defender) || !reaches(taken, {root, capture.to})) {
            continue;
        }
        if (!meets_checks(taken, {root, capture.to}, old_checks)) {
            grade = std::max(grade, Grade::false_root);
        } else if (reaches(board, {root, capture.from})) {
            grade = Grade::through;
        } else {
            return Grade::rooted;
        }
    }
    return grade;
}

Grade grade_of(const Field& board, Move capture) {
    const Kind attacker = kind_of(board[capture.from]);
    const Kind victim = kind_of(board[capture.to]);
    if (victim == Kind::general || !reaches(board, capture) || !is_sound(board, capture)) {
        return Grade::absent;
    }
    if (attacker == Kind::general || attacker == Kind::soldier) {
        return Grade::exempt;
    }
    if (victim == Kind::soldier && !across_river(side_of(board[capture.to]), capture.to)) {
        return Grade::home;
    }
    if (victim == Kind::chariot && (attacker == Kind::horse || attacker == Kind::cannon)) {
        return Grade::threat;
    }
    const Move reverse{capture.to, capture.from};
    if (attacker == victim && reaches(board, reverse) && is_sound(board, reverse)) {
        return Grade::offer;
    }
    return grade_by_roots(board, capture);
}

}  // namespace

std::vector<Attack> attacks_after(const Position& position, Move move) {
    const Field board = after(position.board(), move);
    std::vector<Attack> attacks;
    for (Square from = 0; from < square_count; ++from) {
        if (!belongs_to(board[from], position.turn())) {
            continue;
        }
        for_each_destination(board, from, [&](Square to) {
            const Grade grade = board[to] == no_piece ? Grade::absent : grade_of(board, {from, to});
            if (grade != Grade::absent) {
                const Square origin = from == move.to ? move.from : from;
                attacks.push_back({from, to, grade, grade_of(position.board(), {origin, to})});
            }
        });
    }
    return attacks;
}

}  // namespace xqref
