// The terms for a general's safety: what stands on its file, such as a cannon with nothing between or with two screens.
#pragma once

#include "engine/reference/src/search/mailbox.hpp"
#include "engine/reference/src/search/weights.hpp"

namespace xqref::search {

/// A piece's number as if `side` were Red, or no_piece for the border.
[[nodiscard]] constexpr int as_seen_by(Id side, Id id) {
    return id == border ? no_piece : make_piece((id & side) != 0 ? Side::red : Side::black, kind_of_id(id));
}

/// Calls visit(term) for each such term of one side.
template <typename Visit>
void for_each_safety_term(const Mailbox& board, Id side, Visit visit) {
    Point point = board.general(side);
    for (int place = 0; place < term::file_places; ++place) {
        point = board.at(point) == border ? point : board.scan(point, forward(side));
        visit(term::on_file + place * term::file_occupants + as_seen_by(side, board.at(point)));
    }
}

}  // namespace xqref::search
