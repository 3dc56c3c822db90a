// Moves as text: ICCS (h2e2), WXF (C2=5) and Chinese (炮二平五).
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "xqref/position.hpp"
#include "xqref/refusal.hpp"

namespace xqref {

enum class Notation : std::uint8_t { iccs, wxf, chinese };

[[nodiscard]] std::string to_iccs(Move move);
/// Takes either case, full-width forms and a dash, as in "H2-E2". The move may be illegal.
[[nodiscard]] std::optional<Move> from_iccs(std::string_view text);

/// Throws std::invalid_argument if the move is illegal.
[[nodiscard]] std::string write_move(const Position& position, Move move, Notation notation);

/// Reads UTF-8 text in any of the three notations, or as WinBoard writes it (Che2). Gives a legal move, or why the
/// text is not one.
[[nodiscard]] std::variant<Move, Refusal> read_move(const Position& position, std::string_view text);

}  // namespace xqref
