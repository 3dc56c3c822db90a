// The 32-bit Zobrist keys by which the search knows a position again.
#pragma once

#include "engine/reference/src/search/layout.hpp"
#include "xqref/random.hpp"

namespace xqref::search {

using Key = std::uint32_t;

inline constexpr Key black_key = 0x9E3779B9;

inline constexpr auto piece_keys = [] {
    Random random(1);
    std::array<std::array<Key, point_count>, piece_count> keys{};
    for (auto& row : keys) {
        for (Key& key : row) {
            key = random.next();
            key |= static_cast<Key>(random.next()) << 16;
        }
    }
    return keys;
}();

[[nodiscard]] constexpr Key key_of(const Board& board, Side turn) {
    Key key = turn == Side::black ? black_key : 0;
    for (Square square = 0; square < square_count; ++square) {
        key ^= board[square] == no_piece ? 0 : piece_keys[board[square]][point_of(square)];
    }
    return key;
}

/// What a move changes in the key, its victim aside.
[[nodiscard]] constexpr Key move_key(Piece piece, Point from, Point to) {
    return piece_keys[piece][from] ^ piece_keys[piece][to] ^ black_key;
}

}  // namespace xqref::search
