#include "xqref/refusal.hpp"

#include <fmt/core.h>

#include <vector>

#include "engine/reference/src/xiangqi/movement.hpp"
#include "engine/reference/src/xiangqi/names.hpp"

namespace xqref {
namespace {

Refusal wrong_shape(Kind kind) {
    constexpr std::array<const char*, kind_count> sentences{
        "The general moves one step along a line.",
        "An advisor moves one step diagonally.",
        "An elephant moves exactly two steps diagonally.",
        "A chariot moves in a straight line.",
        "A horse moves one step along a line, then one step diagonally outward.",
        "A cannon moves in a straight line.",
        "A soldier moves one step along a line.",
    };
    return {RefusalCode::not_legal, sentences[static_cast<int>(kind)]};
}

std::optional<Refusal> out_of_bounds(Piece piece, Move move) {
    const Side side = side_of(piece);
    const Kind kind = kind_of(piece);
    if (kind == Kind::general && !in_palace(side, move.to)) {
        return Refusal{RefusalCode::general_leaves_palace, "The general cannot leave the palace."};
    }
    if (kind == Kind::advisor && !in_palace(side, move.to)) {
        return Refusal{RefusalCode::advisor_leaves_palace, "An advisor cannot leave the palace."};
    }
    if (kind == Kind::elephant && across_river(side, move.to)) {
        return Refusal{RefusalCode::elephant_crosses_river, "An elephant cannot cross the river."};
    }
    if (kind == Kind::soldier && own_rank(side, move.to) < own_rank(side, move.from)) {
        return Refusal{RefusalCode::soldier_no_retreat, "A soldier never moves backward."};
    }
    if (kind == Kind::soldier && rank_of(move.to) == rank_of(move.from) && !across_river(side, move.from)) {
        return Refusal{RefusalCode::soldier_no_sideways, "A soldier moves sideways only after crossing the river."};
    }
    return std::nullopt;
}

/// For a step that is in bounds, yet does not reach its square.
Refusal refuse_step(const Field& board, Move move) {
    const Piece piece = board[move.from];
    for (const geometry::Step step : steps_of(board, move.from)) {
        if (step.to == move.to) {
            const bool horse = kind_of(piece) == Kind::horse;
            return {horse ? RefusalCode::horse_leg_blocked : RefusalCode::elephant_eye_blocked,
                    fmt::format("The {} is blocked on {}.", horse ? "horse's leg" : "elephant's eye",
                                square_name(step.via)),
                    step.via};
        }
    }
    return wrong_shape(kind_of(piece));
}

/// For a chariot or cannon that does not reach its square.
Refusal refuse_slide(const Field& board, Move move) {
    const Kind kind = kind_of(board[move.from]);
    if (file_of(move.from) != file_of(move.to) && rank_of(move.from) != rank_of(move.to)) {
        return wrong_shape(kind);
    }
    const int stride = (rank_of(move.from) == rank_of(move.to) ? 1 : file_count) * (move.to > move.from ? 1 : -1);
    std::vector<Square> between;
    for (int square = move.from + stride; square != move.to; square += stride) {
        if (board[square] != no_piece) {
            between.push_back(static_cast<Square>(square));
        }
    }
    if (kind == Kind::cannon && board[move.to] != no_piece) {
        return {RefusalCode::cannon_needs_one_screen, "A cannon takes by jumping over exactly one piece.",
                between.empty() ? std::nullopt : std::optional(between[1])};
    }
    return {RefusalCode::not_legal,
            fmt::format("The piece on {} is in the way: a {}.", square_name(between[0]),
                        kind == Kind::cannon ? "cannon jumps only to take" : "chariot cannot jump"),
            between[0]};
}

std::optional<Refusal> exposes_general(const Position& position, Move move) {
    const Side side = position.turn();
    const Field board = after(position.board(), move);
    const Square general = move.from == position.general(side) ? move.to : position.general(side);
    if (any_checker(board, general, side, [&](Square from) { return from == position.general(other(side)); })) {
        return Refusal{RefusalCode::generals_face, "The two generals cannot face each other on an open file.",
                       position.general(other(side))};
    }
    std::optional<Refusal> refusal;
    any_checker(board, general, side, [&](Square from) {
        refusal = {RefusalCode::in_check,
                   fmt::format("Your general would be in check from the {} on {}.", kind_name(kind_of(board[from])),
                               square_name(from)),
                   from};
        return true;
    });
    return refusal;
}

}  // namespace

std::string_view name(RefusalCode code) {
    constexpr std::array<std::string_view, 16> names{"bad_move",
                                                     "game_over",
                                                     "not_your_turn",
                                                     "no_piece",
                                                     "own_piece",
                                                     "not_legal",
                                                     "in_check",
                                                     "generals_face",
                                                     "general_leaves_palace",
                                                     "advisor_leaves_palace",
                                                     "elephant_crosses_river",
                                                     "elephant_eye_blocked",
                                                     "horse_leg_blocked",
                                                     "cannon_needs_one_screen",
                                                     "soldier_no_retreat",
                                                     "soldier_no_sideways"};
    return names.at(static_cast<std::size_t>(code));
}

std::optional<Refusal> refusal_of(const Position& position, Move move) {
    if (move.from >= square_count || move.to >= square_count || move.from == move.to) {
        return Refusal{RefusalCode::bad_move, "A move goes from one point of the board to another."};
    }
    const Piece piece = position.at(move.from);
    if (piece == no_piece) {
        return Refusal{RefusalCode::no_piece, fmt::format("There is no piece on {}.", square_name(move.from))};
    }
    if (side_of(piece) != position.turn()) {
        return Refusal{RefusalCode::not_your_turn,
                       fmt::format("It is {}'s turn, and the {} on {} is {}'s.", side_name(position.turn()),
                                   kind_name(kind_of(piece)), square_name(move.from), side_name(side_of(piece)))};
    }
    if (belongs_to(position.at(move.to), position.turn())) {
        return Refusal{
            RefusalCode::own_piece,
            fmt::format("Your own {} is on {}.", kind_name(kind_of(position.at(move.to))), square_name(move.to)),
            move.to};
    }
    if (reaches(position.board(), move)) {
        return exposes_general(position, move);
    }
    if (std::optional<Refusal> refusal = out_of_bounds(piece, move); refusal && !roams(position.board(), move.from)) {
        return refusal;
    }
    return geometry::slides(kind_of(piece)) ? refuse_slide(position.board(), move)
                                            : refuse_step(position.board(), move);
}

}  // namespace xqref
