// Where each piece can go on an empty board, worked out at compile time.
#pragma once

#include "xqref/board.hpp"

namespace xqref::geometry {

/// A jump to `to` that a piece on `via` blocks. Where nothing can block, `via` is `to`.
struct Step {
    Square to = 0;
    Square via = 0;
};

struct Steps {
    std::array<Step, 8> steps{};
    std::uint8_t count = 0;

    constexpr void add(Step step) { steps[count++] = step; }
    [[nodiscard]] constexpr const Step* begin() const { return steps.data(); }
    [[nodiscard]] constexpr const Step* end() const { return steps.data() + count; }
};

/// A line from a square to the edge.
struct Ray {
    std::int8_t stride = 0;
    std::uint8_t length = 0;
};

[[nodiscard]] constexpr bool slides(Kind kind) {
    return kind == Kind::chariot || kind == Kind::cannon;
}

/// Whether a displacement has the shape of that kind's move, wherever it is made. Not for pieces that slide.
[[nodiscard]] constexpr bool has_shape(Kind kind, int files, int ranks) {
    const int squared = files * files + ranks * ranks;
    return squared == (kind == Kind::advisor ? 2 : kind == Kind::elephant ? 8 : kind == Kind::horse ? 5 : 1);
}

/// Whether the palace, the river and a soldier's direction allow a move of the right shape.
[[nodiscard]] constexpr bool stays_in_bounds(Piece piece, Square from, Square to) {
    const Side side = side_of(piece);
    switch (kind_of(piece)) {
        case Kind::general:
        case Kind::advisor:
            return in_palace(side, to);
        case Kind::elephant:
            return !across_river(side, to);
        case Kind::soldier:
            return own_rank(side, to) > own_rank(side, from) ||
                   (rank_of(to) == rank_of(from) && across_river(side, from));
        default:
            return true;
    }
}

[[nodiscard]] constexpr Steps steps_from(Piece piece, Square from, bool roaming = false) {
    Steps result;
    const Kind kind = kind_of(piece);
    for (int ranks = -2; ranks <= 2 && !slides(kind); ++ranks) {
        for (int files = -2; files <= 2; ++files) {
            if (!has_shape(kind, files, ranks) || !on_board(file_of(from) + files, rank_of(from) + ranks)) {
                continue;
            }
            const Square to = make_square(file_of(from) + files, rank_of(from) + ranks);
            const Square via = make_square(file_of(from) + files / 2, rank_of(from) + ranks / 2);
            if (roaming || stays_in_bounds(piece, from, to)) {
                result.add({to, via == from ? to : via});
            }
        }
    }
    return result;
}

struct Tables {
    std::array<std::array<Steps, square_count>, piece_count> steps{};
    /// Of an advisor and of an elephant that no palace or river holds.
    std::array<std::array<Steps, square_count>, 2> roaming{};
    /// Where a horse stands (`to`) that attacks the square, and its leg.
    std::array<Steps, square_count> horses{};
    std::array<std::array<Ray, 4>, square_count> rays{};
};

extern const Tables tables;

}  // namespace xqref::geometry
