#include "engine/reference/src/search/weights.hpp"

namespace xqref::search {

const Weights fitted_weights{
#include "engine/reference/src/search/fitted_weights.inc"
};

int force_of(const Board& board) {
    int force = 0;
    for (const Piece piece : board) {
        force += piece == no_piece ? 0 : forces[static_cast<int>(kind_of(piece))];
    }
    return force;
}

Setting setting_of(const Board& board, Side side) {
    int shelter = 0;
    for (const Piece piece : board) {
        shelter += piece == no_piece || side_of(piece) == side ? 0 : shelters[static_cast<int>(kind_of(piece))];
    }
    return {phase_of(force_of(board)), exposure_of(shelter)};
}

int matchup_of(const Board& board, Side side) {
    int matchup = 0;
    for (const Piece piece : board) {
        if (piece != no_piece && matchup_side(piece) == side) {
            matchup += matchup_strides[static_cast<int>(kind_of(piece))];
        }
    }
    return matchup;
}

std::vector<Terms> Weights::all_blends() const {
    std::vector<Terms> blends(setting_count);
    for (int phase = 0; phase < phase_count; ++phase) {
        for (int exposure = 0; exposure < exposure_count; ++exposure) {
            const Setting setting{phase, exposure};
            blends[setting.number()] = blend(setting);
        }
    }
    return blends;
}

Terms Weights::blend(Setting setting) const {
    Terms terms{};
    for (int index = 0; index < term::count; ++index) {
        terms[index] = static_cast<std::int16_t>(ending[index] +
                                                 (opening[index] - ending[index]) * setting.phase / (phase_count - 1) +
                                                 exposed[index] * setting.exposure / (exposure_count - 1));
    }
    if (setting.phase == 0) {
        // Self-play says little about how to finish, as every move there keeps the win. With one horse or cannon
        // left, the books' plan is for the general to take the centre file.
        constexpr int centre_general = 40;
        for (int rank = 0; rank < 3; ++rank) {
            terms[placement_term(make_piece(Side::red, Kind::general), make_square(4, rank))] += centre_general;
        }
    }
    return terms;
}

}  // namespace xqref::search
