// Why a move cannot be played, for a program and for the player.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "xqref/position.hpp"

namespace xqref {

enum class RefusalCode : std::uint8_t {
    bad_move,
    game_over,
    not_your_turn,
    no_piece,
    own_piece,
    not_legal,
    in_check,
    generals_face,
    general_leaves_palace,
    advisor_leaves_palace,
    elephant_crosses_river,
    elephant_eye_blocked,
    horse_leg_blocked,
    cannon_needs_one_screen,
    soldier_no_retreat,
    soldier_no_sideways,
};

[[nodiscard]] std::string_view name(RefusalCode code);

struct Refusal {
    RefusalCode code;
    /// A sentence in English.
    std::string message;
    /// The piece that is in the way, or that would give check.
    std::optional<Square> blocker;
};

/// The most specific rule that the move breaks, or nothing if it is legal. Any move may be passed.
[[nodiscard]] std::optional<Refusal> refusal_of(const Position& position, Move move);

}  // namespace xqref
