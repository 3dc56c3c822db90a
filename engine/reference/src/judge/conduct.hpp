// What one side did through a loop: all that a ruling depends on.
#pragma once

#include <bitset>
#include <span>

#include "xqref/position.hpp"

namespace xqref {

/// Pieces, each known by the square that it stood on when the loop began.
using Pieces = std::bitset<square_count>;

/// What a move can be or do.
enum class Deed : std::uint8_t {
    check,
    chase,
    check_or_chase,
    cannon_chases_chariot,
    new_offer,
    sacrifice,
    mate_threat,
    block,
    count,
};

/// What a move can do to an enemy piece. Pursuing is making a fresh attack.
enum class Treatment : std::uint8_t {
    chased,
    chased_with_false_root,
    attacked_by_exempt_mover,
    pinned_by_horse,
    pinned_by_cannon,
    pursued,
    pursued_by_general,
    pursued_by_soldier,
    pursued_with_offer,
    pursued_by_several,
    cannon_pursued_by_chariot,
    pursued_at_home,
    count,
};

struct Deeds {
    std::bitset<static_cast<std::size_t>(Deed::count)> done;
    std::array<Pieces, static_cast<std::size_t>(Treatment::count)> treated;

    [[nodiscard]] bool operator[](Deed deed) const { return done[static_cast<std::size_t>(deed)]; }
    [[nodiscard]] const Pieces& operator[](Treatment how) const { return treated[static_cast<std::size_t>(how)]; }
    void note(Deed deed, bool holds) { done[static_cast<std::size_t>(deed)] = (*this)[deed] || holds; }
    void note(Treatment how, Square victim, bool holds) {
        treated[static_cast<std::size_t>(how)][victim] = (*this)[how][victim] || holds;
    }
};

struct Conduct {
    /// True of every one of the side's moves, and of at least one.
    Deeds always;
    Deeds ever;
    Pieces moved;
    /// By victim.
    std::array<Pieces, square_count> chasers;
};

/// Red's conduct and Black's, over the moves of a loop that starts in `position`.
[[nodiscard]] std::array<Conduct, 2> conduct_in_loop(Position position, std::span<const Move> loop);

}  // namespace xqref
