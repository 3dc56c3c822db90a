#include "engine/reference/src/notation/text.hpp"
#include "engine/reference/src/xiangqi/names.hpp"
#include "xqref/notation.hpp"

namespace xqref {
namespace {

std::optional<Square> read_square(char32_t letter, char32_t digit) {
    const int file = static_cast<int>(letter) - 'a';
    const int rank = static_cast<int>(digit) - '0';
    return on_board(file, rank) ? std::optional(make_square(file, rank)) : std::nullopt;
}

}  // namespace

std::string to_iccs(Move move) {
    return square_name(move.from) + square_name(move.to);
}

std::optional<Move> from_iccs(std::string_view text) {
    std::u32string plain = plain_move(text);
    if (plain.size() == 5 && (plain[2] == U'-' || plain[2] == U'x')) {
        plain.erase(2, 1);
    }
    if (plain.size() != 4) {
        return std::nullopt;
    }
    const std::optional<Square> from = read_square(plain[0], plain[1]);
    const std::optional<Square> to = read_square(plain[2], plain[3]);
    return from && to ? std::optional(Move{*from, *to}) : std::nullopt;
}

}  // namespace xqref
