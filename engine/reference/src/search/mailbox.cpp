#include "engine/reference/src/search/mailbox.hpp"

#include <cstdlib>

namespace xqref::search {

Mailbox::Mailbox(const Board& board) {
    cells_.fill(border);
    for (Square square = 0; square < square_count; ++square) {
        Id id = empty;
        if (board[square] != no_piece) {
            id = side_bit(side_of(board[square])) + first_id(kind_of(board[square]));
            while (where(id) != 0) {
                id += 2;
            }
        }
        put(id, point_of(square));
    }
}

/// A chariot, cannon or soldier of `side` that attacks the point from that direction.
Id Mailbox::line_attacker(Id side, Point point, int step, bool generals_face) const {
    const Point nearest = scan(point, step);
    const Id first = at(nearest);
    if (first == border) {
        return empty;
    }
    if ((first & side) != 0) {
        const Kind kind = kind_of_id(first);
        const bool soldier_reaches = nearest == point + step && step != forward(side) && in_zone(first, point);
        if (kind == Kind::chariot || (kind == Kind::soldier && soldier_reaches) ||
            (kind == Kind::general && generals_face)) {
            return first;
        }
    }
    const Id second = at(scan(nearest, step));
    return is_one_of(second, side, Kind::cannon) ? second : empty;
}

/// A horse of `side` that attacks the point through its diagonal neighbour `leg`.
Id Mailbox::horse_attacker(Id side, Point point, int leg) const {
    if (at(point + leg) != empty) {
        return empty;
    }
    const int upward = leg > 0 ? north : -north;
    for (const int step : {upward, leg - upward}) {
        if (const Id piece = at(point + leg + step); is_one_of(piece, side, Kind::horse)) {
            return piece;
        }
    }
    return empty;
}

Id Mailbox::checker_along(Id side, int approach) const {
    if (approach == 0) {
        return empty;
    }
    const bool straight = std::abs(approach) == north || std::abs(approach) == east;
    return straight ? line_attacker(enemy_of(side), general(side), approach, true)
                    : horse_attacker(enemy_of(side), general(side), approach);
}

Id Mailbox::checker(Id side) const {
    for (const auto& steps : {std::array{forward(side), -forward(side), east, -east}, diagonal_steps}) {
        for (const int step : steps) {
            if (const Id piece = checker_along(side, step); piece != empty) {
                return piece;
            }
        }
    }
    return empty;
}

Id Mailbox::checker_after(Id side, Point from, Point to) const {
    const Id piece = checker_along(side, geometry.approaches[offset(general(side), to)]);
    return piece != empty ? piece : checker_along(side, geometry.approaches[offset(general(side), from)]);
}

bool Mailbox::attacks(Id side, Point point) const {
    const auto guards = [&](int step, Kind kind) {
        const Id piece = at(point + step);
        return (piece & side) != 0 && kind_of_id(piece) == kind && in_zone(piece, point);
    };
    for (const int step : straight_steps) {
        if (line_attacker(side, point, step, false) != empty || guards(step, Kind::general)) {
            return true;
        }
    }
    for (const int step : diagonal_steps) {
        if (horse_attacker(side, point, step) != empty || guards(step, Kind::advisor) ||
            (at(point + step) == empty && guards(2 * step, Kind::elephant))) {
            return true;
        }
    }
    return false;
}

bool Mailbox::can_retake(Id side, Point from, Point to) {
    const Id taker = at(from);
    put(empty, from);
    const bool result = attacks(side, to);
    put(taker, from);
    return result;
}

bool Mailbox::is_playable(Id side, Point from, Point to) const {
    const Id piece = at(from);
    if ((piece & side) == 0 || (at(to) & side) != 0 ||
        (geometry.shapes[offset(from, to)] & geometry.zones[to] & gait_of(piece_of_id(piece))) == 0) {
        return false;
    }
    const int step = geometry.paths[offset(from, to)];  // NOLINT(bugprone-signed-char-misuse): a signed number
    if (kind_of_id(piece) == Kind::horse) {
        return at(from + step) == empty;
    }
    int screens = kind_of_id(piece) == Kind::cannon && at(to) != empty ? 1 : 0;
    for (Point point = from + step; point != to; point += step) {
        screens -= at(point) != empty ? 1 : 0;
    }
    return screens == 0;
}

}  // namespace xqref::search
