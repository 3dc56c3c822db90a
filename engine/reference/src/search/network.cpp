#include "engine/reference/src/search/network.hpp"

#include "engine/reference/src/search/weights.hpp"

namespace xqref::search {

PackedNetwork::PackedNetwork(const Network& network) {
    for (Piece piece = 0; piece < piece_count; ++piece) {
        for (Square square = 0; square < square_count; ++square) {
            for (int neuron = 0; neuron < neuron_count; ++neuron) {
                const int red = network.inputs[input_of(Side::red, piece, square) * neuron_count + neuron];
                const int black = network.inputs[input_of(Side::black, piece, square) * neuron_count + neuron];
                inputs_[piece][point_of(square)][neuron] = static_cast<std::uint16_t>(2 * (red + 256 * black));
            }
        }
    }
    for (int curve = 0; curve < curve_count; ++curve) {
        for (int level = 0; level < level_count; ++level) {
            const int below = network.knots[curve * knot_count + level / knot_spacing];
            const int above = network.knots[curve * knot_count + (level / knot_spacing + 1) % knot_count];
            curves_[curve][level] =
                static_cast<std::int16_t>(below + (above - below) * (level % knot_spacing) / knot_spacing);
        }
    }
}

Levels PackedNetwork::levels_of(const Board& board) const {
    Levels levels{};
    for (int neuron = 0; neuron < neuron_count; ++neuron) {
        for (Square square = 0; square < square_count; ++square) {
            levels[neuron] += board[square] == no_piece ? 0 : input(board[square], point_of(square))[neuron];
        }
        levels[neuron] &= level_mask;
    }
    return levels;
}

void PackedNetwork::shift(Levels& levels, Piece piece, Point from, Point to) const {
    for (int neuron = 0; neuron < neuron_count; ++neuron) {
        levels[neuron] = (levels[neuron] - input(piece, from)[neuron] + input(piece, to)[neuron]) & level_mask;
    }
}

int PackedNetwork::opinion(const Levels& levels, Side mover) const {
    const int red_curves = mover == Side::red ? 0 : neuron_count;
    const int black_curves = neuron_count - red_curves;
    int sum = 0;
    for (int neuron = 0; neuron < neuron_count; ++neuron) {
        sum += worth(red_curves + neuron, levels[neuron] % 256 / 2) +
               worth(black_curves + neuron, levels[neuron] / 256 / 2);
    }
    return sum;
}

const PackedNetwork& fitted_network(int number) {
    static const std::array packed{PackedNetwork(fitted_weights.networks[0]),
                                   PackedNetwork(fitted_weights.networks[1])};
    return packed.at(number);
}

}  // namespace xqref::search
