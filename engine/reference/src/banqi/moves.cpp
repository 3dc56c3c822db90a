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

void add_takes_from(const Position& position, Square from, ActionList& list) {
    const Piece piece = position.cells[from];
    const Side enemy = other(position.side);
    for (int direction = 0; direction < direction_count; ++direction) {
        const Square next = neighbours[from][direction];
        Square to = next;
        if (kind_of(piece) == Kind::cannon) {
            to = jump_target(position, from, direction);
        } else if (slides(position, piece)) {
            to = next_occupied(position, from, direction);
        }
        if (to != no_square && has_side(position.cells[to], enemy) &&
            (to != next || takes_neighbour(kind_of(piece), kind_of(position.cells[to])))) {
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
        list.add(stop_chain.from, stop_chain.to);
        return list;
    }
    add_takes(position, list);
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
