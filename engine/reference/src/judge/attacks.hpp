// Threats to take a piece, graded as the Asian Rules need. docs/repetition.md defines the terms.
#pragma once

#include <vector>

#include "xqref/position.hpp"

namespace xqref {

enum class Grade : std::uint8_t { absent, exempt, home, threat, offer, false_root, through, rooted };

struct Attack {
    Square attacker;
    Square victim;
    Grade grade;
    /// The same pair's grade before the move.
    Grade before;

    [[nodiscard]] bool chases() const {
        return (grade == Grade::threat || grade == Grade::false_root) &&
               (before == Grade::absent || before == Grade::rooted || before == Grade::offer);
    }
    [[nodiscard]] bool fresh() const { return before == Grade::absent || chases(); }
};

/// Every attack that the mover has after a legal move.
[[nodiscard]] std::vector<Attack> attacks_after(const Position& position, Move move);

}  // namespace xqref
