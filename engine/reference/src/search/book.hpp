// The opening book: common openings, a few moves deep, on either wing.
#pragma once

#include <optional>
#include <vector>

#include "engine/reference/src/search/keys.hpp"
#include "xqref/position.hpp"

namespace xqref::search {

struct BookEntry {
    Key key;
    Move move;

    friend bool operator==(const BookEntry&, const BookEntry&) = default;
};

/// Each position and move once.
[[nodiscard]] const std::vector<BookEntry>& opening_book();

/// One of the book's moves for the position, at random. Draws no number if there is none.
[[nodiscard]] std::optional<Move> book_move(const Position& position, Random& random);

}  // namespace xqref::search
