// Why an action is refused. Written apart from the move generator, so that each is a check on the other.
#include "moves.hpp"

namespace xqref::banqi {
namespace {

struct RefusalWords {
    std::string_view name;
    std::string_view sentence;
};

constexpr std::array<RefusalWords, static_cast<int>(RefusalCode::no_chain)> refusal_words = {{
    {"bad_action", "That square is not on the board."},
    {"game_over", "The game is over."},
    {"no_piece", "There is no piece on that square."},
    {"already_face_up", "That piece is already face up."},
    {"still_face_down", "A face-down piece cannot move."},
    {"not_yours", "That piece belongs to the other player."},
    {"not_straight", "Pieces move along a row or a column."},
    {"target_face_down", "A face-down piece cannot be taken."},
    {"own_piece", "Your own piece stands there."},
    {"too_far", "This piece moves one square at a time."},
    {"path_blocked", "A piece stands in the chariot's way."},
    {"outranked", "That piece has a higher rank."},
    {"general_spares_soldier", "A general cannot take a soldier."},
    {"cannon_needs_one_screen", "A cannon takes by jumping over exactly one piece."},
    {"chain_same_piece", "Only the piece that has just taken may go on."},
    {"chain_must_take", "A chain goes on only by taking."},
    {"no_chain", "There is no chain to stop."},
}};

/// The step in squares from `from` toward `to`, or 0 if they share no row or column.
int stride_of(Action action) {
    const int sign = action.to > action.from ? 1 : -1;
    if (action.from / column_count == action.to / column_count) {
        return sign;
    }
    return action.from % column_count == action.to % column_count ? sign * column_count : 0;
}

/// The first piece beyond `after` and short of `to`, or no_square.
Square piece_before(const Position& position, Square after, Square to, int stride) {
    for (int square = after + stride; square != to; square += stride) {
        if (position.cells[square] != empty) {
            return static_cast<Square>(square);
        }
    }
    return no_square;
}

std::optional<Refusal> check_path(const Position& position, Action action, int stride) {
    const Piece piece = position.cells[action.from];
    const Cell target = position.cells[action.to];
    const Square first = piece_before(position, action.from, action.to, stride);
    if (target != empty && kind_of(piece) == Kind::cannon) {
        const Square second = first == no_square ? no_square : piece_before(position, first, action.to, stride);
        if (first == no_square || second != no_square) {
            return Refusal{RefusalCode::cannon_needs_one_screen, second};
        }
    } else if (action.from + stride != action.to) {
        if (!slides(position, piece)) {
            return Refusal{RefusalCode::too_far};
        }
        if (first != no_square) {
            return Refusal{RefusalCode::path_blocked, first};
        }
    } else if (target < empty && !takes_neighbour(kind_of(piece), kind_of(target))) {
        const bool is_general = kind_of(piece) == Kind::general;
        return Refusal{is_general ? RefusalCode::general_spares_soldier : RefusalCode::outranked, action.to};
    }
    return std::nullopt;
}

std::optional<Refusal> check_move(const Position& position, Action action) {
    const Cell target = position.cells[action.to];
    const int stride = stride_of(action);
    if (position.cells[action.from] == face_down) {
        return Refusal{RefusalCode::still_face_down};
    }
    if (!has_side(position.cells[action.from], position.side)) {
        return Refusal{RefusalCode::not_yours};
    }
    if (stride == 0) {
        return Refusal{RefusalCode::not_straight};
    }
    if (target == face_down && !position.options.dark_captures) {
        return Refusal{RefusalCode::target_face_down, action.to};
    }
    if (has_side(target, position.side)) {
        return Refusal{RefusalCode::own_piece, action.to};
    }
    if (target == empty && position.chain != no_square) {
        return Refusal{RefusalCode::chain_must_take};
    }
    return check_path(position, action, stride);
}

}  // namespace

std::string_view name_of(RefusalCode code) {
    return refusal_words.at(static_cast<int>(code) - 1).name;
}

std::string_view sentence_of(RefusalCode code) {
    return refusal_words.at(static_cast<int>(code) - 1).sentence;
}

std::optional<Refusal> Position::check(Action action) const {
    if (result()) {
        return Refusal{RefusalCode::game_over};
    }
    if (action == stop_chain) {
        return chain == no_square ? std::optional(Refusal{RefusalCode::no_chain}) : std::nullopt;
    }
    if (action.from >= square_count || action.to >= square_count) {
        return Refusal{RefusalCode::bad_action};
    }
    if (chain != no_square && action.from != chain) {
        return Refusal{RefusalCode::chain_same_piece, chain};
    }
    if (cells[action.from] == empty) {
        return Refusal{RefusalCode::no_piece};
    }
    if (action.from == action.to) {
        return cells[action.from] == face_down ? std::nullopt : std::optional(Refusal{RefusalCode::already_face_up});
    }
    return check_move(*this, action);
}

}  // namespace xqref::banqi
