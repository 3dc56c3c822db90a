// A placement of pieces with a side to move, and the moves that the rules allow there.
#pragma once

#include <bitset>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "xqref/board.hpp"

namespace xqref {

inline constexpr std::string_view start_fen = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

/// A FEN that cannot be read, or a position that no game could reach. The message names the cause.
class PositionError : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

enum class Variant : std::uint8_t { xiangqi, jieqi };

using Squares = std::bitset<square_count>;

/// A board, and what jieqi adds to it. A covered piece is given as the one that it moves as, so this holds no secret.
struct Field : Board {
    Variant variant = Variant::xiangqi;
    Squares covered;

    friend bool operator==(const Field&, const Field&) = default;
};

class Position {
public:
    /// The standard start.
    Position();
    /// Throws PositionError.
    Position(const Board& board, Side turn) : Position(Field{board}, turn) {}
    Position(const Field& board, Side turn);
    /// Takes both sets of letters (n or h, b or e; w or r to move). The move counts are ignored. Throws PositionError.
    /// In jieqi, X and x are covered pieces.
    [[nodiscard]] static Position from_fen(std::string_view fen, Variant variant = Variant::xiangqi);

    /// Ends in "- - 0 1": a position has no history.
    [[nodiscard]] std::string fen() const;
    [[nodiscard]] const Field& board() const { return board_; }
    [[nodiscard]] Piece at(Square square) const { return board_[square]; }
    [[nodiscard]] bool is_covered(Square square) const { return board_.covered[square]; }
    [[nodiscard]] Side turn() const { return turn_; }
    [[nodiscard]] Square general(Side side) const { return generals_[static_cast<int>(side)]; }
    /// A Zobrist key of the placement and the side to move. It is the same in every release.
    [[nodiscard]] std::uint64_t key() const { return key_; }
    /// The key as 16 hex digits.
    [[nodiscard]] std::string signature() const;

    [[nodiscard]] bool in_check() const;
    /// In the order of the squares that they start from.
    [[nodiscard]] MoveList legal_moves() const;
    [[nodiscard]] bool is_legal(Move move) const;

    /// Plays a legal move and gives what it took, or no_piece.
    Piece play(Move move);
    /// Takes back the last move, given what it took. Both pieces are left face up.
    void undo(Move move, Piece taken);
    /// Puts a piece in the place of one of its side other than the general, to turn that up or cover it again.
    void replace(Square square, Piece piece, bool covered);

    friend bool operator==(const Position&, const Position&) = default;

private:
    Field board_;
    Side turn_;
    std::array<Square, 2> generals_{};
    std::uint64_t key_ = 0;
};

/// The number of legal xiangqi move sequences of that many plies, repetition ignored.
[[nodiscard]] std::uint64_t perft(Position position, int depth);

}  // namespace xqref
