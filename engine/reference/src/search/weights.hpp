// What the evaluation is made of, and what each part is worth. `xqref tune` fits the numbers.
#pragma once

#include <algorithm>
#include <vector>

#include "engine/reference/src/search/network.hpp"

namespace xqref::search {

/// A side's score is a sum of terms, seen from its own edge of the board. These are the first of each group.
namespace term {
/// By kind and spot: the piece itself and where it stands.
inline constexpr int placement = 0;
/// A spot is one of the 10 x 5 points of half the board, as the two wings are alike.
inline constexpr int spot_count = rank_count * 5;
/// By place and occupant: the first three pieces ahead of the general, or the edge of the board.
inline constexpr int on_file = placement + kind_count * spot_count;
inline constexpr int file_places = 3;
inline constexpr int file_occupants = piece_count + 1;
/// Having the move.
inline constexpr int tempo = on_file + file_places * file_occupants;
inline constexpr int count = tempo + 1;
}  // namespace term

[[nodiscard]] constexpr int placement_term(Piece piece, Square square) {
    const int spot = own_rank(side_of(piece), square) * 5 + std::min(file_of(square), 8 - file_of(square));
    return term::placement + static_cast<int>(kind_of(piece)) * term::spot_count + spot;
}

/// A matchup counts a side's attackers and the enemy's guards: each piece adds the stride of its kind.
inline constexpr std::array<int, kind_count> matchup_strides{0, 1, 3, 9, 27, 81, 243};
inline constexpr int matchup_count = 243 * 6;

[[nodiscard]] constexpr bool is_guard(Kind kind) {
    return kind == Kind::advisor || kind == Kind::elephant;
}

/// The side whose matchup counts the piece.
[[nodiscard]] constexpr Side matchup_side(Piece piece) {
    return is_guard(kind_of(piece)) ? other(side_of(piece)) : side_of(piece);
}

/// What a piece adds to the force on the board, from which the phase follows.
inline constexpr std::array<int, kind_count> forces{0, 0, 0, 2, 1, 1, 0};
/// What a guard adds to its side's shelter, from which the exposure follows.
inline constexpr std::array<int, kind_count> shelters{0, 1, 1, 0, 0, 0, 0};
inline constexpr int phase_count = 9;
inline constexpr int exposure_count = 4;
inline constexpr int setting_count = phase_count * exposure_count;

/// What a side's weights depend on. It is fixed for the whole of one search.
struct Setting {
    /// From 0, an ending, up to the opening.
    int phase = 0;
    /// How many guards the enemy has lost, up to three.
    int exposure = 0;

    [[nodiscard]] constexpr int number() const { return phase * exposure_count + exposure; }
};

[[nodiscard]] constexpr int phase_of(int force) {
    return force / 2;
}
[[nodiscard]] constexpr int exposure_of(int shelter) {
    return std::min(4 - shelter, exposure_count - 1);
}
[[nodiscard]] int force_of(const Board& board);
[[nodiscard]] Setting setting_of(const Board& board, Side side);
[[nodiscard]] int matchup_of(const Board& board, Side side);

using Terms = std::array<std::int16_t, term::count>;

struct Weights {
    /// A term's weight goes from `ending` to `opening` with the phase, and gains up to `exposed` with the exposure.
    Terms ending;
    Terms opening;
    Terms exposed;
    std::array<std::int16_t, matchup_count> matchups;
    Networks networks;

    [[nodiscard]] Terms blend(Setting setting) const;
    /// By the setting's number.
    [[nodiscard]] std::vector<Terms> all_blends() const;
};

extern const Weights fitted_weights;

}  // namespace xqref::search
