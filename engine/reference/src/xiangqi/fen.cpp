#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "xqref/position.hpp"

namespace xqref {
namespace {

constexpr std::string_view fen_letters = "KABRNCPkabrncp";
constexpr std::string_view wxf_fen_letters = "KAERHCPkaerhcp";

std::vector<std::string_view> split_fen(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find_first_of(separators);
        parts.push_back(text.substr(0, end));
    }
    return parts;
}

Piece read_fen_letter(char letter, int rank) {
    const std::size_t piece = std::min(fen_letters.find(letter), wxf_fen_letters.find(letter));
    if (piece == std::string_view::npos) {
        const bool printable = letter > ' ' && letter <= '~';
        throw PositionError(
            fmt::format("rank {} of the FEN has {}, which is not a digit 1-9 or a piece (kabnrcp, e, h)", rank,
                        printable ? fmt::format("'{}'", letter) : "a character"));
    }
    return static_cast<Piece>(piece);
}

/// The piece that starts on the square. Position refuses one of the other side, as it does any that stands elsewhere.
Piece read_covered(char letter, Square square) {
    static const Position start;
    return make_piece(letter == 'X' ? Side::red : Side::black, kind_of(start.at(square) % piece_count));
}

void read_fen_rank(std::string_view text, int rank, Field& board) {
    std::size_t file = 0;
    for (const char letter : text) {
        if (letter >= '1' && letter <= '9') {
            file += letter - '0';
            continue;
        }
        const bool covered = board.variant == Variant::jieqi && (letter == 'X' || letter == 'x');
        const Piece piece = covered ? no_piece : read_fen_letter(letter, rank);
        if (file < file_count) {
            const Square square = make_square(static_cast<int>(file), rank);
            board[square] = covered ? read_covered(letter, square) : piece;
            board.covered[square] = covered;
        }
        ++file;
    }
    if (file != file_count) {
        throw PositionError(fmt::format("rank {} of the FEN (\"{}\") covers {} files, not 9", rank, text, file));
    }
}

Side read_fen_side(std::string_view text) {
    if (text.size() != 1 || std::string_view("wrbWRB").find(text[0]) == std::string_view::npos) {
        throw PositionError("the FEN's side to move must be w or r for Red, or b for Black");
    }
    return text == "b" || text == "B" ? Side::black : Side::red;
}

}  // namespace

Position Position::from_fen(std::string_view fen, Variant variant) {
    std::vector<std::string_view> fields = split_fen(fen, " \t\r\n");
    std::erase(fields, "");
    if (fields.empty()) {
        throw PositionError("the FEN is empty");
    }
    const std::vector<std::string_view> ranks = split_fen(fields[0], "/");
    if (ranks.size() != rank_count) {
        throw PositionError(fmt::format("the FEN needs 10 ranks separated by '/', and has {}", ranks.size()));
    }
    Field board{{}, variant};
    board.fill(no_piece);
    for (int row = 0; row < rank_count; ++row) {
        read_fen_rank(ranks[row], rank_count - 1 - row, board);
    }
    const Side turn = fields.size() > 1 ? read_fen_side(fields[1]) : Side::red;
    for (std::size_t index = 2; index < fields.size(); ++index) {
        if (index >= 6 || fields[index].find_first_not_of("-0123456789") != std::string_view::npos) {
            throw PositionError("after its side to move a FEN may have only \"- -\" and two move counts");
        }
    }
    return {board, turn};
}

std::string Position::fen() const {
    std::string text;
    for (int rank = rank_count - 1; rank >= 0; --rank) {
        for (int file = 0; file < file_count; ++file) {
            const Piece piece = at(make_square(file, rank));
            if (is_covered(make_square(file, rank))) {
                text += side_of(piece) == Side::red ? 'X' : 'x';
            } else if (piece != no_piece) {
                text += fen_letters[piece];
            } else if (file > 0 && at(make_square(file - 1, rank)) == no_piece) {
                ++text.back();
            } else {
                text += '1';
            }
        }
        text += rank > 0 ? '/' : ' ';
    }
    return text + (turn_ == Side::red ? "w" : "b") + " - - 0 1";
}

}  // namespace xqref
