// Jieqi: xiangqi in which all but the generals start face down. Position and Judge know its rules, but no secret.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "xqref/judge.hpp"
#include "xqref/refusal.hpp"
#include "xqref/tabletop.hpp"

namespace xqref::jieqi {

inline constexpr std::string_view start_fen = "xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXXXKXXXX w - - 0 1";

class Game {
public:
    explicit Game(std::uint32_t seed);
    /// Each side's pieces, but for its general, go to its covered points from a0 to i9 in the order of the deal.
    /// Throws std::invalid_argument unless `deal` is the 32 pieces.
    explicit Game(const tabletop::Deal& deal);

    /// Throws tabletop::LogError, with the index of the first move that is refused.
    [[nodiscard]] static Game replay(std::string_view log);

    /// A refused move changes nothing.
    std::optional<Refusal> play(Move move);

    /// All that both players can see, and nothing else.
    [[nodiscard]] const Judge& judge() const { return judge_; }
    [[nodiscard]] const Position& position() const { return judge_.position(); }

    /// What really stood on a square at the start. Like the log, it is not for the players' eyes before the end.
    [[nodiscard]] Piece dealt_to(Square square) const { return dealt_[square]; }
    [[nodiscard]] std::string log() const;

private:
    Judge judge_;
    Board dealt_;
};

}  // namespace xqref::jieqi
