// Move generation. Ties in move ordering follow the order here, so the cartridge keeps to it as well.
#pragma once

#include "engine/reference/src/search/mailbox.hpp"

namespace xqref::search {

/// Calls visit(to) for each point on or off the board that a piece other than a chariot or cannon can step to.
template <typename Visit>
void for_each_leap(const Mailbox& board, Id piece, Visit visit) {
    const Point from = board.where(piece);
    const auto visit_zone = [&](int step) {
        if (board.at(from + step) != border && in_zone(piece, from + step)) {
            visit(from + step);
        }
    };
    const Kind kind = kind_of_id(piece);
    if (kind == Kind::advisor || kind == Kind::elephant) {
        for (const int step : diagonal_steps) {
            if (kind == Kind::advisor) {
                visit_zone(step);
            } else if (board.at(from + step) == empty) {
                visit_zone(2 * step);
            }
        }
        return;
    }
    for (const int step : straight_steps) {
        if (kind != Kind::horse) {
            if (kind == Kind::general || step != -forward(side_bit(side_of_id(piece)))) {
                visit_zone(step);
            }
        } else if (board.at(from + step) == empty) {
            visit(from + 2 * step + across(step));
            visit(from + 2 * step - across(step));
        }
    }
}

[[nodiscard]] constexpr bool slides(Id piece) {
    return kind_of_id(piece) == Kind::chariot || kind_of_id(piece) == Kind::cannon;
}

/// Calls visit(piece, to) for each capture, checks aside.
template <typename Visit>
void for_each_capture(const Mailbox& board, Id side, Visit visit) {
#pragma GCC unroll 16
    for (int slot = 0; slot < slot_count; ++slot) {
        const Id piece = side + 2 * slot;
        const auto visit_enemy = [&](Point to) {
            if ((board.at(to) & enemy_of(side)) != 0) {
                visit(piece, to);
            }
        };
        if (board.where(piece) == 0) {
            continue;
        }
        if (!slides(piece)) {
            for_each_leap(board, piece, visit_enemy);
            continue;
        }
        for (const int step : straight_steps) {
            const Point nearest = board.scan(board.where(piece), step);
            if (kind_of_id(piece) == Kind::chariot) {
                visit_enemy(nearest);
            } else if (board.at(nearest) != border) {
                visit_enemy(board.scan(nearest, step));
            }
        }
    }
}

/// Calls visit(piece, to) for each move that takes nothing, checks aside.
template <typename Visit>
void for_each_quiet(const Mailbox& board, Id side, Visit visit) {
    for (Id piece = side; piece < side + 2 * slot_count; piece += 2) {
        if (board.where(piece) == 0) {
            continue;
        }
        if (!slides(piece)) {
            for_each_leap(board, piece, [&](Point to) {
                if (board.at(to) == empty) {
                    visit(piece, to);
                }
            });
            continue;
        }
        for (const int step : straight_steps) {
            for (Point to = board.where(piece) + step; board.at(to) == empty; to += step) {
                visit(piece, to);
            }
        }
    }
}

}  // namespace xqref::search
