// The words of xiangqi: sides, pieces, squares and moves.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

namespace xqref {

enum class Side : std::uint8_t { red, black };

[[nodiscard]] constexpr Side other(Side side) {
    return side == Side::red ? Side::black : Side::red;
}

enum class Kind : std::uint8_t { general, advisor, elephant, chariot, horse, cannon, soldier };
inline constexpr int kind_count = 7;

/// Red's seven kinds are 0 to 6 and Black's are 7 to 13.
using Piece = std::uint8_t;
inline constexpr int piece_count = 14;
inline constexpr Piece no_piece = 14;

[[nodiscard]] constexpr Piece make_piece(Side side, Kind kind) {
    return static_cast<Piece>(static_cast<int>(side) * kind_count + static_cast<int>(kind));
}
[[nodiscard]] constexpr Side side_of(Piece piece) {
    return piece < kind_count ? Side::red : Side::black;
}
[[nodiscard]] constexpr Kind kind_of(Piece piece) {
    return static_cast<Kind>(piece < kind_count ? piece : piece - kind_count);
}

/// rank * 9 + file. Files run a to i from Red's left, and ranks 0 to 9 from Red's side.
using Square = std::uint8_t;
inline constexpr int file_count = 9;
inline constexpr int rank_count = 10;
inline constexpr int square_count = file_count * rank_count;

[[nodiscard]] constexpr Square make_square(int file, int rank) {
    return static_cast<Square>(rank * file_count + file);
}
[[nodiscard]] constexpr int file_of(Square square) {
    return square % file_count;
}
[[nodiscard]] constexpr int rank_of(Square square) {
    return square / file_count;
}
[[nodiscard]] constexpr bool on_board(int file, int rank) {
    return file >= 0 && file < file_count && rank >= 0 && rank < rank_count;
}
/// The rank counted from that side's own edge.
[[nodiscard]] constexpr int own_rank(Side side, Square square) {
    return side == Side::red ? rank_of(square) : rank_count - 1 - rank_of(square);
}
[[nodiscard]] constexpr bool across_river(Side side, Square square) {
    return own_rank(side, square) >= rank_count / 2;
}
[[nodiscard]] constexpr bool in_palace(Side side, Square square) {
    return own_rank(side, square) <= 2 && file_of(square) >= 3 && file_of(square) <= 5;
}

/// Whether the piece can ever be on that square in xiangqi.
[[nodiscard]] constexpr bool can_stand(Piece piece, Square square) {
    const Side side = side_of(piece);
    const int rank = own_rank(side, square);
    const int file = file_of(square);
    switch (kind_of(piece)) {
        case Kind::general:
            return in_palace(side, square);
        case Kind::advisor:
            return in_palace(side, square) && (file + rank) % 2 == 1;
        case Kind::elephant:
            return !across_river(side, square) && rank % 2 == 0 && (file + rank) % 4 == 2;
        case Kind::soldier:
            // Soldiers start on rank 3, but published diagrams sometimes set one a step further back.
            return across_river(side, square) || (rank >= 2 && file % 2 == 0);
        default:
            return true;
    }
}

using Board = std::array<Piece, square_count>;

struct Move {
    Square from;
    Square to;

    friend constexpr bool operator==(Move, Move) = default;
};

/// In jieqi up to eight pieces slide, four of them still covered: 8 * 17 + 2 * 8 + 6 * 4.
inline constexpr int most_moves = 176;

/// The moves of one position, without allocation.
class MoveList {
public:
    void push_back(Move move) {
        assert(size_ < moves_.size());
        moves_[size_++] = move;
    }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] Move operator[](std::size_t index) const { return moves_[index]; }
    [[nodiscard]] const Move* begin() const { return moves_.data(); }
    [[nodiscard]] const Move* end() const { return moves_.data() + size_; }

private:
    std::array<Move, most_moves> moves_;
    std::size_t size_ = 0;
};

}  // namespace xqref
