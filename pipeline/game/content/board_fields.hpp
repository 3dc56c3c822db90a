// Positions and moves in YAML, and in the engine's tables. Lessons and puzzles share them.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "pipeline/base/fields.hpp"
#include "xqref/position.hpp"

namespace xq {

/// The required key `position`: a FEN in which Red is to move.
[[nodiscard]] std::optional<xqref::Position> read_position(const yaml::Fields& fields, Findings& findings,
                                                           xqref::Variant variant = xqref::Variant::xiangqi);

/// A legal move, in any of the three notations.
[[nodiscard]] std::optional<xqref::Move> read_legal_move(const yaml::Node& node, const xqref::Position& position,
                                                         Findings& findings);

/// What covered pieces really are, by square. Any other is what it moves as.
using Covers = std::map<xqref::Square, xqref::Kind>;

/// The assembly of a count and the variant, and then a square and a byte of a XiangqiRecord for each piece.
[[nodiscard]] std::string position_table(const std::string& label, const xqref::Position& position,
                                         const Covers& covers = {});

[[nodiscard]] constexpr int move_word(xqref::Move move) {
    return move.from + 256 * move.to;
}

}  // namespace xq
