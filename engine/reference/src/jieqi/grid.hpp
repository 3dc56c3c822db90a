// The board on which jieqi's search moves. The order of its moves decides ties, so the assembly keeps to the same one.
#pragma once

#include "tuning.hpp"
#include "xqref/judge.hpp"

namespace xqref::jieqi {

/// Empty, the edge, or a side's bit and a type.
using Cell = int;
inline constexpr Cell edge = 0x01;
inline constexpr Cell red = 0x10;
inline constexpr Cell black = 0x20;
inline constexpr Cell sides = red | black;
inline constexpr Cell type_bits = 0x0F;

/// A move between points of the grid, which is ten wide with a border.
struct Hop {
    int from;
    int to;

    friend bool operator==(Hop, Hop) = default;
};

struct Hops {
    std::array<Hop, most_moves> items;
    int size = 0;
};

enum class Sort : std::uint8_t { takes, quiets };

class Grid {
public:
    explicit Grid(const Judge& game);

    [[nodiscard]] static Hop hop_of(Move move) { return {point_of(move.from), point_of(move.to)}; }

    Cell& operator[](int point) { return cells_[point + margin]; }
    Cell operator[](int point) const { return cells_[point + margin]; }
    /// Of that cell on that point, to its own side.
    [[nodiscard]] int value(Cell cell, int point) const { return values_[cell][point]; }
    [[nodiscard]] int value_at(int point) const { return value((*this)[point], point); }

    /// Checks are ignored, and a general may be taken.
    void list(Cell side, Sort sort, Hops& hops) const;
    [[nodiscard]] bool in_check(Cell side) const;

    static constexpr int width = 10;
    [[nodiscard]] static constexpr int point_of(Square square) {
        return (rank_of(square) + 1) * width + file_of(square) + 1;
    }

private:
    static constexpr int points = 12 * width + 1;
    /// For a look two rows off the board.
    static constexpr int margin = width + 2;

    void weigh(Side side, int mean);
    [[nodiscard]] int next_piece(int point, int step) const;
    void list_from(int from, Sort sort, Hops& hops) const;

    std::array<Cell, points + 2 * margin> cells_{};
    std::array<std::array<std::int16_t, points>, sides> values_{};
};

}  // namespace xqref::jieqi
