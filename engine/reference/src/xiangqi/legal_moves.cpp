#include "engine/reference/src/xiangqi/movement.hpp"
#include "xqref/position.hpp"

namespace xqref {
namespace {

/// The squares at which a move may uncover a check or give a cannon its screen. Other moves need no test.
struct Hazards {
    static constexpr std::uint8_t leaving = 1;
    static constexpr std::uint8_t arriving = 2;

    std::array<std::uint8_t, square_count> marks{};

    Hazards(const Field& board, Square general, Side side) {
        if (is_checked(board, general, side)) {
            marks.fill(leaving | arriving);
            return;
        }
        marks[general] = leaving;
        for (const geometry::Ray ray : geometry::tables.rays[general]) {
            mark_line(board, general, ray, other(side));
        }
        for (const geometry::Step horse : geometry::tables.horses[general]) {
            if (board[horse.to] == make_piece(other(side), Kind::horse)) {
                marks[horse.via] |= leaving;
            }
        }
        if (board.variant == Variant::jieqi) {
            for (const geometry::Step elephant : roaming_steps(Kind::elephant, general)) {
                marks[elephant.via] |= leaving;
            }
        }
    }

    void mark_line(const Field& board, Square general, geometry::Ray ray, Side enemy) {
        int between = 0;
        for (int distance = 1; distance <= ray.length && between <= 2; ++distance) {
            const Piece piece = board[general + distance * ray.stride];
            const bool cannon = piece == make_piece(enemy, Kind::cannon);
            const bool direct = piece == make_piece(enemy, Kind::chariot) || piece == make_piece(enemy, Kind::general);
            if ((cannon && between != 1) || (direct && between == 1)) {
                for (int nearer = 1; nearer < distance; ++nearer) {
                    marks[general + nearer * ray.stride] |= between == 0 ? arriving : leaving;
                }
            }
            between += piece != no_piece ? 1 : 0;
        }
    }
};

template <typename Visit>
void for_each_legal_move(const Position& position, Visit visit) {
    const Field& board = position.board();
    const Side side = position.turn();
    const Square general = position.general(side);
    const Hazards hazards(board, general, side);

    // Listing the pieces without a branch spares a misprediction on most of them.
    std::array<Square, 17> pieces;
    std::size_t count = 0;
    for (Square square = 0; square < square_count; ++square) {
        pieces[count] = square;
        count += belongs_to(board[square], side) ? 1 : 0;
    }
    for (std::size_t index = 0; index < count; ++index) {
        const Square from = pieces[index];
        const bool pinned = (hazards.marks[from] & Hazards::leaving) != 0;
        for_each_destination(board, from, [&](Square to) {
            const bool risky = pinned || (hazards.marks[to] & Hazards::arriving) != 0;
            if (!risky || !is_checked(after(board, {from, to}), from == general ? to : general, side)) {
                visit(Move{from, to});
            }
        });
    }
}

std::uint64_t count_sequences(Position& position, int depth) {
    std::uint64_t count = 0;
    if (depth == 1) {
        for_each_legal_move(position, [&](Move) { ++count; });
        return count;
    }
    for (const Move move : position.legal_moves()) {
        const Piece taken = position.play(move);
        count += count_sequences(position, depth - 1);
        position.undo(move, taken);
    }
    return count;
}

}  // namespace

bool Position::in_check() const {
    return is_checked(board_, general(turn_), turn_);
}

MoveList Position::legal_moves() const {
    MoveList moves;
    for_each_legal_move(*this, [&](Move move) { moves.push_back(move); });
    return moves;
}

bool Position::is_legal(Move move) const {
    return move.from < square_count && belongs_to(board_[move.from], turn_) && reaches(board_, move) &&
           !is_checked(after(board_, move), move.from == general(turn_) ? move.to : general(turn_), turn_);
}

std::uint64_t perft(Position position, int depth) {
    return depth <= 0 ? 1 : count_sequences(position, depth);
}

}  // namespace xqref
