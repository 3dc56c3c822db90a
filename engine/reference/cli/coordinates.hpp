// Moves as engines and their clients exchange them.
#pragma once

#include <fmt/core.h>

#include <optional>
#include <string>

#include "xqref/notation.hpp"

namespace xqref::cli {

struct Coordinates {
    /// The number of Red's back rank: 0 as in ICCS, or 1 as Fairy-Stockfish has it.
    int first_rank = 0;

    [[nodiscard]] std::string write(Move move) const {
        return fmt::format("{:c}{}{:c}{}", 'a' + file_of(move.from), rank_of(move.from) + first_rank,
                           'a' + file_of(move.to), rank_of(move.to) + first_rank);
    }

    /// Nothing unless it is a legal move.
    [[nodiscard]] std::optional<Move> read(const std::string& text, const Position& position) const {
        for (const Move move : position.legal_moves()) {
            if (write(move) == text || (first_rank == 0 && from_iccs(text) == move)) {
                return move;
            }
        }
        return {};
    }
};

}  // namespace xqref::cli
