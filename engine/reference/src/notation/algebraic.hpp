// Moves that name the point they go to, as WinBoard writes them: Che2, Hxg7+, c4, exd6.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "xqref/position.hpp"

namespace xqref {

/// Ranks are as they were written, so one may be 10.
struct Algebraic {
    /// Nothing when the whole starting point is given without a letter, as in h2e2.
    std::optional<Kind> kind;
    std::optional<int> from_file;
    std::optional<int> from_rank;
    int file = 0;
    int rank = 0;
};

/// Case matters: Cxd5 is a cannon's move, and cxd5 a soldier's.
[[nodiscard]] std::optional<Algebraic> parse_algebraic(std::string_view text);

/// The moves of the mover's pieces that fit, legal or not, if Red's back rank has the number `first_rank`.
[[nodiscard]] std::vector<Move> moves_fitting(const Position& position, const Algebraic& written, int first_rank);

}  // namespace xqref
