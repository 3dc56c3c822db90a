// The terms of the evaluation that depend on more than one piece, and so cannot be kept up move by move.
#pragma once

#include <cstdlib>

#include "engine/reference/src/search/mailbox.hpp"
#include "engine/reference/src/search/weights.hpp"

namespace xqref::search {

template <typename Visit>
void visit_chariot_terms(const Mailbox& board, Point point, int ahead, Visit visit) {
    const auto reach = [&](int step) { return (board.scan(point, step) - point) / step - 1; };
    visit(term::reach_ahead + reach(ahead));
    visit(term::reach_aside + reach(east));
    visit(term::reach_aside + reach(-east));
}

template <typename Visit>
void visit_horse_terms(const Mailbox& board, Point point, int ahead, Visit visit) {
    int legs = 0;
    for (const int step : {ahead, -ahead, east, -east}) {
        legs = 2 * legs + (board.at(point + step) != empty ? 1 : 0);
    }
    visit(term::horse_legs + legs);
}

template <typename Visit>
void visit_cannon_terms(const Mailbox& board, Point point, Point enemy_general, Visit visit) {
    const int step = geometry.approaches[offset(enemy_general, point)];  // NOLINT(bugprone-signed-char-misuse)
    if (std::abs(step) != north && std::abs(step) != east) {
        return;
    }
    int screens = 0;
    for (Point between = enemy_general + step; between != point; between += step) {
        screens += board.at(between) != empty ? 1 : 0;
    }
    visit((std::abs(step) == north ? term::cannon_on_file : term::cannon_on_rank) + std::min(screens, 3));
}

/// Calls visit(term) for each such term of one side.
template <typename Visit>
void for_each_activity_term(const Mailbox& board, Id side, Visit visit) {
    for (const Id twin : {side, side + 2}) {
        if (const Point point = board.where(twin + first_id(Kind::chariot)); point != 0) {
            visit_chariot_terms(board, point, forward(side), visit);
        }
        if (const Point point = board.where(twin + first_id(Kind::horse)); point != 0) {
            visit_horse_terms(board, point, forward(side), visit);
        }
        if (const Point point = board.where(twin + first_id(Kind::cannon)); point != 0) {
            visit_cannon_terms(board, point, board.general(enemy_of(side)), visit);
        }
    }
}

}  // namespace xqref::search
