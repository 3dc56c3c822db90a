#include "engine/reference/src/search/weights.hpp"

namespace xqref::search {

const Weights fitted_weights{
#include "engine/reference/src/search/fitted_weights.inc"
};

Setting setting_of(const Board& board, Side side) {
    int force = 0;
    int shelter = 0;
    for (const Piece piece : board) {
        if (piece != no_piece) {
            force += forces[static_cast<int>(kind_of(piece))];
            shelter += side_of(piece) == side ? 0 : shelters[static_cast<int>(kind_of(piece))];
        }
    }
    return {phase_of(force), exposure_of(shelter)};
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

Terms Weights::blend(Setting setting) const {
    Terms terms{};
    for (int index = 0; index < term::count; ++index) {
        terms[index] = static_cast<std::int16_t>(ending[index] +
                                                 (opening[index] - ending[index]) * setting.phase / (phase_count - 1) +
                                                 exposed[index] * setting.exposure / (exposure_count - 1));
    }
    return terms;
}

}  // namespace xqref::search
