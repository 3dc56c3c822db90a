#include <numeric>

#include "moves.hpp"

namespace xqref::banqi {
namespace {

bool can_take_again(const Position& position, Square square) {
    ActionList takes;
    add_takes_from(position, square, takes);
    add_dark_takes_from(position, square, takes);
    return takes.size() > 0;
}

bool all_taken(const Position& position) {
    const tabletop::Counts left = pieces_left(position);
    const auto* first = left.begin() + make_piece(position.side, Kind::general);
    return std::accumulate(first, first + kind_count, 0) == 0;
}

}  // namespace

std::vector<Action> Position::legal() const {
    if (result()) {
        return {};
    }
    const ActionList list = all_actions(*this);
    return {list.begin(), list.end()};
}

std::optional<Result> Position::result() const {
    if (all_taken(*this)) {
        return Result{Ending::all_taken, 1 - seat};
    }
    if (all_actions(*this).size() == 0) {
        return Result{Ending::no_move, 1 - seat};
    }
    if (quiet_turns >= quiet_turn_limit) {
        return Result{Ending::quiet_turns, std::nullopt};
    }
    return std::nullopt;
}

void Position::apply(Action action, Piece turned_up) {
    chain = no_square;
    bool moves = action.from != action.to;
    if (action != stop_chain && cells[action.to] == face_down) {
        side = sides_known() ? side : side_of(turned_up);
        cells[action.to] = turned_up;
        --unseen[turned_up];
        quiet_turns = 0;
        moves = moves && may_take(*this, action, turned_up);
    }
    if (moves) {
        const bool takes = cells[action.to] != empty;
        cells[action.to] = cells[action.from];
        cells[action.from] = empty;
        quiet_turns = takes ? 0 : quiet_turns + 1;
        if (takes && options.chain_captures && can_take_again(*this, action.to)) {
            chain = action.to;
            return;
        }
    }
    seat = 1 - seat;
    side = other(side);
}

}  // namespace xqref::banqi
