// Loops in which the threatened capture would uncover a check. The guard is real only if taking back meets that check.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "xqref/board.hpp"

namespace xq::test {

struct UncoveringLoop {
    std::string_view fen;
    /// Played twice.
    std::array<std::string_view, 4> cycle;
    std::optional<xqref::Side> winner;
};

inline constexpr std::array<UncoveringLoop, 4> uncovering_loops{{
    // The general guards the horse, but would take back along the chariot's line.
    {"5k3/9/9/9/9/9/9/9/9/3NK1cr1 w", {"d0c2", "h0h2", "c2d0", "h2h0"}, xqref::Side::red},
    {"3nk1CR1/9/9/9/9/9/9/9/9/5K3 b", {"d9c7", "h9h7", "c7d9", "h7h9"}, xqref::Side::black},
    // A chariot guards the cannon, but the chaser is the second of two screens. With no cannon behind it, it may go on.
    {"3k5/9/4c4/9/9/C3r4/9/9/4A4/R3K4 w", {"a4a5", "e4e5", "a5a4", "e5e4"}, xqref::Side::red},
    {"3k5/9/9/9/9/C3r4/9/9/4A4/R3K4 w", {"a4a5", "e4e5", "a5a4", "e5e4"}, std::nullopt},
}};

}  // namespace xq::test
