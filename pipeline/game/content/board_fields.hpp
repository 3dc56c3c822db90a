// Positions and moves in YAML, and in the engine's tables. Lessons and puzzles share them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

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

/// A count and the variant, and then a square and a byte of a XiangqiRecord for each piece.
[[nodiscard]] std::vector<int> position_bytes(const xqref::Field& board, const Covers& covers = {});

/// Their assembly.
[[nodiscard]] std::string byte_table(const std::string& label, const std::vector<int>& bytes);
[[nodiscard]] std::string position_table(const std::string& label, const xqref::Position& position);

[[nodiscard]] constexpr int move_word(xqref::Move move) {
    return move.from + 256 * move.to;
}

}  // namespace xq
