// The proofs of a small game's rounds. Each gives what the engine needs, or says how a child could be left stuck.
#pragma once

#include <optional>
#include <stdexcept>
#include <vector>

#include "xqref/board.hpp"

namespace xq {

/// The message names the cause, with the moves that lead to it.
class RoundFault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline constexpr int max_stars = 8;

struct StarProof {
    /// For each star, the moves to it from each square; `no_way` where the runner never stands.
    std::vector<std::array<int, xqref::square_count>> distances;
    int fewest = 0;  ///< Moves that collect them all.
};
inline constexpr int no_way = 0xFF;

/// Proves that wherever the runner goes, it can still reach each star that is left. Throws RoundFault.
[[nodiscard]] StarProof prove_stars(xqref::Board board, xqref::Square runner, const std::vector<xqref::Square>& stars);

/// What a race's hint values in a move, most first. The square that it goes to breaks ties.
namespace race {
inline constexpr int arrives = 0x800, takes = 0x400, safe = 0x200, forward = 0x100;
inline constexpr std::size_t max_positions = 100'000;
}  // namespace race

/// Red's move, if it has one. engine/scenes/small_games/race.s is its twin.
[[nodiscard]] std::optional<xqref::Move> race_hint(const xqref::Board& board);

/// Proves that the hints win against every defence. Throws RoundFault, or ProofTooLarge.
void prove_race(const xqref::Board& board);

}  // namespace xq
