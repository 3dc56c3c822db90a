// Banqi's move generator. The order of its actions decides ties, so the assembly keeps to the same one.
#pragma once

#include <algorithm>
#include <array>

#include "xqref/banqi.hpp"

namespace xqref::banqi {

/// One action for each of the board's 52 edges, 16 slides, 8 jumps and 32 flips: more than any position has.
inline constexpr int max_actions = 108;

class ActionList {
public:
    void add(Square from, Square to) { items_[size_++] = {from, to}; }
    void clear() { size_ = 0; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Action& operator[](int index) { return items_[index]; }
    [[nodiscard]] const Action* begin() const { return items_.data(); }
    [[nodiscard]] const Action* end() const { return items_.data() + size_; }

private:
    std::array<Action, max_actions> items_;
    int size_ = 0;
};

/// Up, left, right, down.
inline constexpr int direction_count = 4;

inline constexpr auto neighbours = [] {
    std::array<std::array<Square, direction_count>, square_count> table{};
    for (int square = 0; square < square_count; ++square) {
        const int row = square / column_count;
        const int column = square % column_count;
        const auto on_board = [](bool inside, int next) { return inside ? static_cast<Square>(next) : no_square; };
        table[square] = {on_board(row > 0, square - column_count), on_board(column > 0, square - 1),
                         on_board(column + 1 < column_count, square + 1),
                         on_board(row + 1 < row_count, square + column_count)};
    }
    return table;
}();

/// Whether a piece may take an enemy that stands next to it.
[[nodiscard]] constexpr bool takes_neighbour(Kind attacker, Kind victim) {
    if (attacker == Kind::general && victim == Kind::soldier) {
        return false;
    }
    if (attacker == Kind::soldier && victim == Kind::general) {
        return true;
    }
    return attacker != Kind::cannon && attacker <= victim;
}

[[nodiscard]] constexpr bool has_side(Cell cell, Side side) {
    return cell < empty && side_of(cell) == side;
}

[[nodiscard]] inline bool slides(const Position& position, Piece piece) {
    return position.options.long_chariot && kind_of(piece) == Kind::chariot;
}

/// The first square beyond `from` that is not empty, or no_square.
[[nodiscard]] Square next_occupied(const Position& position, Square from, int direction);

/// Where a cannon's jump from `from` would land, or no_square.
[[nodiscard]] Square jump_target(const Position& position, Square from, int direction);

/// Whether a take that reaches its square may have the piece that is, or turns out to be, there.
[[nodiscard]] bool may_take(const Position& position, Action take, Cell victim);

void add_takes_from(const Position& position, Square from, ActionList& list);
/// With dark captures, one for each face-down piece that a take could reach.
void add_dark_takes_from(const Position& position, Square from, ActionList& list);
void add_takes(const Position& position, ActionList& list);
void add_steps(const Position& position, ActionList& list);

/// What Position::legal gives while the game goes on.
[[nodiscard]] ActionList all_actions(const Position& position);

/// The pieces not yet taken, face up or down.
[[nodiscard]] tabletop::Counts pieces_left(const Position& position);

}  // namespace xqref::banqi
