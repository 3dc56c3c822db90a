#include "xqref/piece_moves.hpp"

#include "engine/reference/src/xiangqi/movement.hpp"

namespace xqref {

std::vector<Move> piece_moves(const Board& board, Side side) {
    const Field field{board};
    std::vector<Move> moves;
    for (Square from = 0; from < square_count; ++from) {
        if (belongs_to(board[from], side)) {
            for_each_destination(field, from, [&](Square to) { moves.push_back({from, to}); });
        }
    }
    return moves;
}

}  // namespace xqref
