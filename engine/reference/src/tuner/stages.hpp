// The two stages of a fit. The terms come first and stand alone, as the search orders moves by them and often asks
// nothing more. The networks then learn what they have left over.
#pragma once

#include <span>

#include "engine/reference/src/search/safety.hpp"
#include "engine/reference/src/tuner/tuner.hpp"
#include "xqref/random.hpp"

namespace xqref::tuner {

inline constexpr int batch_size = 4096;

/// Enough to go over the samples so many times, and to settle even if they are few.
[[nodiscard]] inline int steps_for(std::size_t passes, std::size_t samples) {
    return 200 + static_cast<int>(passes * samples / batch_size);
}

[[nodiscard]] inline std::size_t draw_index(Random& random, std::size_t count) {
    const std::size_t high = random.next();
    return (high << 16 | random.next()) % count;
}

/// Calls visit(term) for each term of one side's score.
template <typename Visit>
void for_each_term(const Position& position, Side side, Visit visit) {
    for (Square square = 0; square < square_count; ++square) {
        if (const Piece piece = position.at(square); piece != no_piece && side_of(piece) == side) {
            visit(search::placement_term(piece, square));
        }
    }
    search::for_each_safety_term(search::Mailbox(position.board()), search::side_bit(side), visit);
    if (side == position.turn()) {
        visit(search::term::tempo);
    }
}

/// Gives weights with empty networks.
[[nodiscard]] search::Weights fit_terms(std::span<const Sample> samples);

/// `scores` are those that the terms give the samples.
[[nodiscard]] search::Networks fit_networks(std::span<const Sample> samples, std::span<const int> scores);

}  // namespace xqref::tuner
