// How pieces move and attack on a bare board, whoever's turn it is.
#pragma once

#include "engine/reference/src/xiangqi/geometry.hpp"
#include "xqref/position.hpp"

namespace xqref {

[[nodiscard]] constexpr bool belongs_to(Piece piece, Side side) {
    return static_cast<unsigned>(piece - make_piece(side, Kind::general)) < kind_count;
}

/// Whether the piece is an advisor or elephant that jieqi has freed from the palace and the river.
[[nodiscard]] inline bool roams(const Field& board, Square square) {
    const Kind kind = kind_of(board[square]);
    return board.variant == Variant::jieqi && !board.covered[square] &&
           (kind == Kind::advisor || kind == Kind::elephant);
}

[[nodiscard]] inline const geometry::Steps& roaming_steps(Kind kind, Square from) {
    return geometry::tables.roaming[kind == Kind::elephant ? 1 : 0][from];
}

/// Of the piece on `from`, which does not slide.
[[nodiscard]] inline const geometry::Steps& steps_of(const Field& board, Square from) {
    return roams(board, from) ? roaming_steps(kind_of(board[from]), from) : geometry::tables.steps[board[from]][from];
}

[[nodiscard]] inline bool is_open(const Field& board, geometry::Step step) {
    return step.via == step.to || board[step.via] == no_piece;
}

/// Calls `visit(to)` for every empty or enemy square that the piece on `from` reaches. Checks are ignored.
template <typename Visit>
void for_each_destination(const Field& board, Square from, Visit visit) {
    const Piece piece = board[from];
    const Side side = side_of(piece);
    if (!geometry::slides(kind_of(piece))) {
        for (const geometry::Step step : steps_of(board, from)) {
            if (!belongs_to(board[step.to], side) && is_open(board, step)) {
                visit(step.to);
            }
        }
        return;
    }
    for (const geometry::Ray ray : geometry::tables.rays[from]) {
        int left = ray.length;
        int to = from + ray.stride;
        for (; left > 0 && board[to] == no_piece; --left, to += ray.stride) {
            visit(static_cast<Square>(to));
        }
        if (left > 0 && kind_of(piece) == Kind::cannon) {
            do {
                to += ray.stride;
            } while (--left > 0 && board[to] == no_piece);
        }
        if (left > 0 && !belongs_to(board[to], side)) {
            visit(static_cast<Square>(to));
        }
    }
}

/// Whether `test(from)` holds for some enemy piece that attacks the general of `side` standing on `general`.
/// The other general counts when the two face each other.
template <typename Test>
bool any_checker(const Field& board, Square general, Side side, Test test) {
    const Side enemy = other(side);
    for (const geometry::Ray ray : geometry::tables.rays[general]) {
        int between = 0;
        int from = general + ray.stride;
        for (int left = ray.length; left > 0 && between < 2; --left, from += ray.stride) {
            const Piece piece = board[from];
            if (piece == no_piece) {
                continue;
            }
            const bool soldier_beside = piece == make_piece(enemy, Kind::soldier) && left == ray.length &&
                                        ray.stride != (side == Side::red ? -file_count : file_count);
            const bool attacks = between == 1 ? piece == make_piece(enemy, Kind::cannon)
                                              : piece == make_piece(enemy, Kind::chariot) ||
                                                    piece == make_piece(enemy, Kind::general) || soldier_beside;
            if (attacks && test(static_cast<Square>(from))) {
                return true;
            }
            ++between;
        }
    }
    for (const geometry::Step horse : geometry::tables.horses[general]) {
        if (board[horse.to] == make_piece(enemy, Kind::horse) && board[horse.via] == no_piece && test(horse.to)) {
            return true;
        }
    }
    if (board.variant == Variant::jieqi) {
        for (const Kind kind : {Kind::advisor, Kind::elephant}) {
            for (const geometry::Step step : roaming_steps(kind, general)) {
                if (board[step.to] == make_piece(enemy, kind) && is_open(board, step) && test(step.to)) {
                    return true;
                }
            }
        }
    }
    return false;
}

[[nodiscard]] inline bool is_checked(const Field& board, Square general, Side side) {
    return any_checker(board, general, side, [](Square) { return true; });
}

[[nodiscard]] inline bool reaches(const Field& board, Move move) {
    bool found = false;
    for_each_destination(board, move.from, [&](Square to) { found = found || to == move.to; });
    return found;
}

[[nodiscard]] inline Field after(Field board, Move move) {
    board[move.to] = board[move.from];
    board[move.from] = no_piece;
    board.covered[move.from] = board.covered[move.to] = false;
    return board;
}

}  // namespace xqref
