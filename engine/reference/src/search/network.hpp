// A neural network small enough for the 65C816. It adds to the evaluation what depends on several pieces at once.
#pragma once

#include "engine/reference/src/search/layout.hpp"

namespace xqref::search {

/// Each side has so many neurons, and sees the board as if it were Red.
inline constexpr int neuron_count = 12;
inline constexpr int input_count = piece_count * square_count;
/// A neuron's level wraps round, so that even the strangest position has a value.
inline constexpr int level_count = 128;
inline constexpr int knot_count = 16;
inline constexpr int knot_spacing = level_count / knot_count;
/// The mover's neurons, and then the other side's.
inline constexpr int curve_count = 2 * neuron_count;
inline constexpr int knot_limit = 400;

/// One network is for endings, and one for boards with at least this force. The root's serves the whole search.
inline constexpr int network_count = 2;
inline constexpr int full_board_force = 8;

[[nodiscard]] constexpr int network_number(int force) {
    return force >= full_board_force ? 1 : 0;
}

[[nodiscard]] constexpr int input_of(Side viewer, Piece piece, Square square) {
    const Piece seen = make_piece(side_of(piece) == viewer ? Side::red : Side::black, kind_of(piece));
    return seen * square_count + make_square(file_of(square), own_rank(viewer, square));
}

struct Network {
    /// By input and neuron: what a piece on a square adds to the level.
    std::array<std::int16_t, std::size_t{input_count} * neuron_count> inputs;
    /// By curve and knot: what a level is worth to the mover. Straight lines join the knots.
    std::array<std::int16_t, std::size_t{curve_count} * knot_count> knots;
};

using Networks = std::array<Network, network_count>;

/// A word for each neuron: twice Red's level in the low byte, and twice Black's in the high one. So one addition
/// updates two levels, and each byte indexes a table of words.
using Levels = std::array<std::uint16_t, neuron_count>;
/// Drops what one byte has carried into the other.
inline constexpr int level_mask = 0xFEFE;

/// A network as the search uses it.
class PackedNetwork {
public:
    explicit PackedNetwork(const Network& network);

    /// All are 0 for point 0, where taken pieces go.
    [[nodiscard]] const Levels& input(Piece piece, Point point) const { return inputs_[piece][point]; }
    [[nodiscard]] int worth(int curve, int level) const { return curves_[curve][level]; }

    [[nodiscard]] Levels levels_of(const Board& board) const;
    void shift(Levels& levels, Piece piece, Point from, Point to) const;
    /// What the network adds to the mover's score.
    [[nodiscard]] int opinion(const Levels& levels, Side mover) const;

private:
    std::array<std::array<Levels, point_count>, piece_count> inputs_{};
    std::array<std::array<std::int16_t, level_count>, curve_count> curves_{};
};

[[nodiscard]] const PackedNetwork& fitted_network(int number);

}  // namespace xqref::search
