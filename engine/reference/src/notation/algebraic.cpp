#include "engine/reference/src/notation/algebraic.hpp"

#include "engine/reference/src/notation/text.hpp"

namespace xqref {
namespace {

/// Takes the last character off `text` if it is one of `choices`, and gives which.
std::optional<int> take_last(std::u32string& text, std::u32string_view choices) {
    const std::size_t index = text.empty() ? std::u32string_view::npos : choices.find(text.back());
    if (index == std::u32string_view::npos) {
        return std::nullopt;
    }
    text.pop_back();
    return static_cast<int>(index);
}

std::optional<int> take_rank(std::u32string& text) {
    const std::optional<int> digit = take_last(text, U"0123456789");
    return digit == 0 && take_last(text, U"1") ? 10 : digit;
}

}  // namespace

std::optional<Algebraic> parse_algebraic(std::string_view text) {
    constexpr std::u32string_view files = U"abcdefghi";
    std::u32string rest = bare_move(text);
    // Nothing but capitals, as in H10-G8, is ICCS's way.
    if (rest.find_first_of(files) == std::u32string::npos && rest.size() >= 4) {
        rest = plain_move(text);
    }
    take_last(rest, U"+");
    const std::optional<int> rank = take_rank(rest);
    const std::optional<int> file = take_last(rest, files);
    if (!rank || !file) {
        return std::nullopt;
    }
    take_last(rest, U"x-");
    Algebraic written{.from_rank = take_rank(rest), .file = *file, .rank = *rank};
    written.from_file = take_last(rest, files);
    // The kinds in their order, and again with the letters of Western chess.
    if (const std::optional<int> letter = take_last(rest, U"KAERHCPKABRN")) {
        written.kind = static_cast<Kind>(*letter % kind_count);
    } else if (!written.from_file || !written.from_rank) {
        written.kind = Kind::soldier;
    }
    return rest.empty() ? std::optional(written) : std::nullopt;
}

std::vector<Move> moves_fitting(const Position& position, const Algebraic& written, int first_rank) {
    std::vector<Move> moves;
    if (!on_board(written.file, written.rank - first_rank)) {
        return moves;
    }
    for (Square from = 0; from < square_count; ++from) {
        const int rank = rank_of(from) + first_rank;
        const Piece piece = position.at(from);
        if (piece != no_piece && piece == make_piece(position.turn(), written.kind.value_or(kind_of(piece))) &&
            written.from_file.value_or(file_of(from)) == file_of(from) && written.from_rank.value_or(rank) == rank) {
            moves.push_back({from, make_square(written.file, written.rank - first_rank)});
        }
    }
    return moves;
}

}  // namespace xqref
