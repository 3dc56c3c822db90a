// How the pieces move on any board, even one that no game could reach.
#pragma once

#include <vector>

#include "xqref/board.hpp"

namespace xqref {

/// A side's moves in xiangqi with checks ignored, in the order of the squares that they start from.
[[nodiscard]] std::vector<Move> piece_moves(const Board& board, Side side);

}  // namespace xqref
