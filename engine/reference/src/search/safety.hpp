// The terms for a general's safety: what stands on its file, such as a cannon with nothing between or with two screens.
#pragma once

#include "engine/reference/src/search/mailbox.hpp"
#include "engine/reference/src/search/weights.hpp"

namespace xqref::search {

/// The term for the first (0), second or third piece ahead of the side's general, which may be the border.
[[nodiscard]] constexpr int safety_term(Id side, int place, Id id) {
    const int seen = id == border ? no_piece : make_piece((id & side) != 0 ? Side::red : Side::black, kind_of_id(id));
    return term::on_file + place * term::file_occupants + seen;
}

/// Calls visit(term) for each such term of one side.
template <typename Visit>
void for_each_safety_term(const Mailbox& board, Id side, Visit visit) {
    Point point = board.general(side);
    for (int place = 0; place < term::file_places; ++place) {
        point = board.at(point) == border ? point : board.scan(point, forward(side));
        visit(safety_term(side, place, board.at(point)));
    }
}

}  // namespace xqref::search
