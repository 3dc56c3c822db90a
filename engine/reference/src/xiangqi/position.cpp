#include "xqref/position.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/reference/src/xiangqi/movement.hpp"
#include "engine/reference/src/xiangqi/names.hpp"

namespace xqref {
namespace {

/// Output number `index` (from 0) of SplitMix64 seeded with 0. Signatures are stored, so this must never change.
constexpr std::uint64_t zobrist_number(std::uint64_t index) {
    std::uint64_t mixed = (index + 1) * 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
}

constexpr std::uint64_t black_to_move_key = zobrist_number(piece_count * square_count);

/// The row of no_piece is zero.
constexpr auto piece_keys = [] {
    std::array<std::array<std::uint64_t, square_count>, piece_count + 1> keys{};
    for (int index = 0; index < piece_count * square_count; ++index) {
        keys[index / square_count][index % square_count] = zobrist_number(index);
    }
    return keys;
}();

std::uint64_t key_change(Piece piece, Move move, Piece taken) {
    return piece_keys[piece][move.from] ^ piece_keys[piece][move.to] ^ piece_keys[taken][move.to] ^ black_to_move_key;
}

void check_army(const Field& board, Piece piece) {
    const Kind kind = kind_of(piece);
    int count = 0;
    for (Square square = 0; square < square_count; ++square) {
        count += board[square] == piece && !board.covered[square] ? 1 : 0;
    }
    const int most = kind == Kind::general ? 1 : kind == Kind::soldier ? 5 : 2;
    if (count > most) {
        throw PositionError(fmt::format("{} has {} {}s, and a side has at most {}", side_name(side_of(piece)), count,
                                        kind_name(kind), most));
    }
    if (kind == Kind::general && count == 0) {
        throw PositionError(fmt::format("{} has no general", side_name(side_of(piece))));
    }
}

void check_size(const Field& board, Side side) {
    constexpr int army = 16;
    const auto count = std::ranges::count_if(board, [&](Piece piece) { return belongs_to(piece, side); });
    if (count > army) {
        throw PositionError(fmt::format("{} has {} pieces, and a side has at most {}", side_name(side), count, army));
    }
}

void check_cover(const Field& board, Square square) {
    static const Position start;
    const Piece piece = board[square];
    if (board.variant != Variant::jieqi || piece != start.at(square) || piece == no_piece ||
        kind_of(piece) == Kind::general) {
        throw PositionError(fmt::format(
            "the piece on {} cannot be covered: no jieqi game starts with one of its side there", square_name(square)));
    }
}

void check_square(const Field& board, Square square) {
    const Piece piece = board[square];
    if (piece > no_piece) {
        throw PositionError(fmt::format("{} on {} is not the number of a piece", piece, square_name(square)));
    }
    if (board.covered[square]) {
        check_cover(board, square);
    }
    const bool anywhere = board.variant == Variant::jieqi && kind_of(piece) != Kind::general;
    if (piece != no_piece && !anywhere && !can_stand(piece, square)) {
        const bool confined = kind_of(piece) <= Kind::advisor && !in_palace(side_of(piece), square);
        throw PositionError(fmt::format("{}'s {} on {} is {}", side_name(side_of(piece)), kind_name(kind_of(piece)),
                                        square_name(square),
                                        confined ? "outside the palace" : "on a point that it can never reach"));
    }
}

void check_waiting_side(const Field& board, Square general, Side side) {
    any_checker(board, general, side, [&](Square from) -> bool {
        if (kind_of(board[from]) == Kind::general) {
            throw PositionError("the generals face each other on an open file");
        }
        throw PositionError(fmt::format("{} is in check from the {} on {}, but it is {}'s turn", side_name(side),
                                        kind_name(kind_of(board[from])), square_name(from), side_name(other(side))));
    });
}

}  // namespace

Position::Position() : Position(from_fen(start_fen)) {}

Position::Position(const Field& board, Side turn)
    : board_(board), turn_(turn), key_(turn == Side::black ? black_to_move_key : 0) {
    for (Piece piece = 0; piece < piece_count; ++piece) {
        check_army(board, piece);
    }
    for (Square square = 0; square < square_count; ++square) {
        const Piece piece = board[square];
        check_square(board, square);
        key_ ^= piece_keys[piece][square];
        if (kind_of(piece) == Kind::general) {
            generals_[static_cast<int>(side_of(piece))] = square;
        }
    }
    check_size(board, Side::red);
    check_size(board, Side::black);
    check_waiting_side(board, general(other(turn)), other(turn));
}

std::string Position::signature() const {
    return fmt::format("{:016x}", key_);
}

Piece Position::play(Move move) {
    const Piece piece = board_[move.from];
    const Piece taken = board_[move.to];
    board_[move.to] = piece;
    board_[move.from] = no_piece;
    board_.covered[move.from] = board_.covered[move.to] = false;
    if (kind_of(piece) == Kind::general) {
        generals_[static_cast<int>(turn_)] = move.to;
    }
    key_ ^= key_change(piece, move, taken);
    turn_ = other(turn_);
    return taken;
}

void Position::undo(Move move, Piece taken) {
    const Piece piece = board_[move.to];
    turn_ = other(turn_);
    key_ ^= key_change(piece, move, taken);
    if (kind_of(piece) == Kind::general) {
        generals_[static_cast<int>(turn_)] = move.from;
    }
    board_[move.from] = piece;
    board_[move.to] = taken;
}

void Position::replace(Square square, Piece piece, bool covered) {
    key_ ^= piece_keys[board_[square]][square] ^ piece_keys[piece][square];
    board_[square] = piece;
    board_.covered[square] = covered;
}

}  // namespace xqref
