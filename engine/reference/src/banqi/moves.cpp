#include "moves.hpp"

namespace xqref::banqi {

Square next_occupied(const Position& position, Square from, int direction) {
    Square square = neighbours[from][direction];
    while (square != no_square && position.cells[square] == empty) {
        square = neighbours[square][direction];
    }
    return square;
}

Square jump_target(const Position& position, Square from, int direction) {
    const Square screen = next_occupied(position, from, direction);
    return screen == no_square ? no_square : next_occupied(position, screen, direction);
}

namespace {

/// The square at which the piece on `from` would take, or no_square.
Square take_target(const Position& position, Square from, int direction) {
    const Piece piece = position.cells[from];
    if (kind_of(piece) == Kind::cannon) {
        return jump_target(position, from, direction);
    }
    return slides(position, piece) ? next_occupied(position, from, direction) : neighbours[from][direction];
}

}  // namespace

bool may_take(const Position& position, Action take, Cell victim) {
    const int gap = std::abs(take.to - take.from);
    return has_side(victim, other(position.side)) &&
           ((gap != 1 && gap != column_count) || takes_neighbour(kind_of(position.cells[take.from]), kind_of(victim)));
}

void add_takes_from(const Position& position, Square from, ActionList& list) {
    for (int direction = 0; direction < direction_count; ++direction) {
        const Square to = take_target(position, from, direction);
        if (to != no_square && may_take(position, {from, to}, position.cells[to])) {
            list.add(from, to);
        }
    }
}

void add_dark_takes_from(const Position& position, Square from, ActionList& list) {
    for (int direction = 0; position.options.dark_captures && direction < direction_count; ++direction) {
        const Square to = take_target(position, from, direction);
        if (to != no_square && position.cells[to] == face_down) {
            list.add(from, to);
        }
    }
}

void add_takes(const Position& position, ActionList& list) {
    for (Square from = 0; from < square_count; ++from) {
        if (has_side(position.cells[from], position.side)) {
            add_takes_from(position, from, list);
        }
    }
}

void add_steps(const Position& position, ActionList& list) {
    for (Square from = 0; from < square_count; ++from) {
        if (!has_side(position.cells[from], position.side)) {
            continue;
        }
        for (int direction = 0; direction < direction_count; ++direction) {
            Square to = neighbours[from][direction];
            while (to != no_square && position.cells[to] == empty) {
                list.add(from, to);
                to = slides(position, position.cells[from]) ? neighbours[to][direction] : no_square;
            }
        }
    }
}

ActionList all_actions(const Position& position) {
    ActionList list;
    if (position.chain != no_square) {
        add_takes_from(position, position.chain, list);
        add_dark_takes_from(position, position.chain, list);
        list.add(stop_chain.from, stop_chain.to);
        return list;
    }
    add_takes(position, list);
    for (Square from = 0; from < square_count; ++from) {
        if (has_side(position.cells[from], position.side)) {
            add_dark_takes_from(position, from, list);
        }
    }
    add_steps(position, list);
    for (Square square = 0; square < square_count; ++square) {
        if (position.cells[square] == face_down) {
            list.add(square, square);
        }
    }
    return list;
}

tabletop::Counts pieces_left(const Position& position) {
    tabletop::Counts left = position.unseen;
    for (const Cell cell : position.cells) {
        if (cell < empty) {
            ++left[cell];
        }
    }
    return left;
}

}  // namespace xqref::banqi
