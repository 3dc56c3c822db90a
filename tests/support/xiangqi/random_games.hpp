// Seeded games of xiangqi.
#pragma once

#include <vector>

#include "xqref/judge.hpp"
#include "xqref/random.hpp"

namespace xq::test {

[[nodiscard]] xqref::Move random_move(const xqref::Position& position, xqref::Random& random);

/// Every move equally likely, from the standard start to the end or to that many plies.
[[nodiscard]] xqref::Judge random_game(std::uint32_t seed, int max_plies = xqref::counter_limits.moves);

/// From the standard start, steered toward that end. The reason must be no move or a counter.
[[nodiscard]] xqref::Judge game_ending_in(xqref::Reason reason, std::uint32_t seed);

/// Short games from random positions that end in a repetition: of `tries`, at most `each` for a reason and rule.
[[nodiscard]] std::vector<xqref::Judge> random_loops(int tries, int each);

/// The position before each move, and the last.
[[nodiscard]] std::vector<xqref::Position> positions_of(const xqref::Judge& game);

}  // namespace xq::test
