#include "engine/reference/src/search/book.hpp"

#include <algorithm>
#include <string_view>

#include "xqref/notation.hpp"

namespace xqref::search {
namespace {

constexpr std::array<std::string_view, 26> book_lines{
    // Central cannon against screen horses.
    "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8",
    "h2e2 h9g7 h0g2 i9h9 i0h0 g6g5 h0h6 b9c7 b0c2 c6c5 a0a1 c9e7",
    "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 g3g4 c6c5 b0a2 a6a5 b2c2 c7b5",
    "h2e2 h9g7 h0g2 g6g5 i0h0 i9h9 c3c4 b9c7 b0c2 b7b3",
    // Central cannon against the three-step tiger, and against sandwiched horses.
    "h2e2 h9g7 h0g2 i9h9 c3c4 h7i7 b0c2 g6g5",
    "h2e2 b9c7 h0g2 h7f7 i0h0 h9g7 g3g4 c6c5 b0a2 c9e7",
    // Cannons on the same side, and on opposite sides.
    "h2e2 h7e7 h0g2 h9g7 i0h0 i9i8 b0c2 i8d8 g3g4 b9c7 c3c4",
    "h2e2 h7e7 h0g2 h9g7 i0i1 i9h9 i1d1 h9h5 b0c2 b9c7",
    "h2e2 h9g7 h0g2 i9h9 i0h0 h7h3 g3g4 b7e7 c3c4 b9c7",
    // The soldier opening.
    "c3c4 b7c7 h2e2 c9e7 h0g2 c6c5 i0h0 c5c4 b0a2",
    "c3c4 b7c7 c0e2 b9a7 b0c2 a9b9 a0b0",
    "c3c4 g6g5 b0c2 h9g7 a0a1 c9e7 h0i2",
    "c3c4 g6g5 h2g2 c9e7 h0i2 h9g7 i0h0 i9h9",
    "c3c4 c9e7 b0c2 g6g5 h2e2 h9g7 h0g2 i9h9",
    // The elephant opening.
    "g0e2 h7e7 h0g2 h9g7 i0h0 i9h9 b0c2 b9a7 g3g4",
    "g0e2 h7d7 h0g2 h9g7 i0h0 g6g5 c3c4 b9a7",
    "g0e2 c6c5 g3g4 b9c7 h0g2 g9e7 b0a2",
    "g0e2 b7d7 b0a2 b9c7 a0b0 a9b9",
    // The horse opening.
    "h0g2 g6g5 c3c4 h9g7 b0c2 i9i8 c0e2",
    "b0c2 c6c5 g3g4 b9c7 h0g2 c9e7 a0a1",
    // Cannon across the palace, and on its corner.
    "h2d2 h9g7 h0g2 i9h9 g3g4 c6c5 b0a2 b9c7",
    "h2d2 h7e7 h0g2 h9g7 i0h0 i9i8",
    "h2f2 h9g7 h0g2 i9h9 g3g4 h7i7 b0c2",
    "h2f2 g6g5 h0i2 h9g7 i0h0 i9h9",
    // The edge horse, and the cannon behind the soldier.
    "h0i2 i6i5 b2e2 b9c7 b0c2 a9b9",
    "h2g2 h7e7 b0c2 h9g7 c3c4 i9h9",
};

Square mirrored(Square square) {
    return make_square(file_count - 1 - file_of(square), rank_of(square));
}

void add_book_line(std::vector<BookEntry>& book, std::string_view line, bool mirror) {
    Position position;
    for (std::size_t at = 0; at < line.size(); at += 5) {
        Move move = from_iccs(line.substr(at, 4)).value();
        move = mirror ? Move{mirrored(move.from), mirrored(move.to)} : move;
        assert(position.is_legal(move));
        const BookEntry entry{key_of(position.board(), position.turn()), move};
        if (std::ranges::find(book, entry) == book.end()) {
            book.push_back(entry);
        }
        position.play(move);
    }
}

}  // namespace

const std::vector<BookEntry>& opening_book() {
    static const std::vector<BookEntry> book = [] {
        std::vector<BookEntry> entries;
        for (const std::string_view line : book_lines) {
            add_book_line(entries, line, false);
            add_book_line(entries, line, true);
        }
        return entries;
    }();
    return book;
}

std::optional<Move> book_move(const Position& position, Random& random) {
    const Key key = key_of(position.board(), position.turn());
    std::vector<Move> moves;
    for (const BookEntry& entry : opening_book()) {
        if (entry.key == key) {
            moves.push_back(entry.move);
        }
    }
    if (moves.empty()) {
        return {};
    }
    return random.pick(moves);
}

}  // namespace xqref::search
