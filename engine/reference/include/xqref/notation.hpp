// Moves as text: ICCS (h2e2), WXF (C2=5) and Chinese (炮二平五).
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "xqref/position.hpp"

namespace xqref {

enum class Notation : std::uint8_t { iccs, wxf, chinese };

[[nodiscard]] std::string to_iccs(Move move);
/// Takes either case, full-width forms and a dash, as in "H2-E2". The move may be illegal.
[[nodiscard]] std::optional<Move> from_iccs(std::string_view text);

/// The move must be legal in the position.
[[nodiscard]] std::string write_move(const Position& position, Move move, Notation notation);

struct MoveReading {
    /// It may be illegal: refusal_of says why.
    std::optional<Move> move;
    /// Why the text names no move, or more than one.
    std::string problem;
};

/// Reads UTF-8 text in any of the three notations.
[[nodiscard]] MoveReading read_move(const Position& position, std::string_view text);

}  // namespace xqref
