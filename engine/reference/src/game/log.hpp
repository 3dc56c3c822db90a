// Writing a game's log. docs/rules-library.md gives the format.
#pragma once

#include "xqref/game.hpp"

namespace xqref {

inline constexpr std::string_view resign_entry = "resign";

[[nodiscard]] std::string log_heading(Seat red, const Position& start);

/// Adds a line for a move in ICCS, or for resign_entry.
void add_log_entry(std::string& log, Seat seat, std::string_view action);

}  // namespace xqref
