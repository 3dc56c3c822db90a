// What banqi, xiangqi mahjong and jieqi share: the 32 pieces, their shuffle, and the error of a bad log.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

#include "xqref/board.hpp"

namespace xqref::tabletop {

inline constexpr int box_size = 32;

/// How many there are of each piece.
using Counts = std::array<std::uint8_t, piece_count>;
inline constexpr Counts full_box = {1, 2, 2, 2, 2, 2, 5, 1, 2, 2, 2, 2, 2, 5};

/// K A E R H C P for red, and the same in lower case for black.
[[nodiscard]] char letter_of(Piece piece);
[[nodiscard]] std::optional<Piece> piece_from_letter(char letter);

/// All 32 pieces in some order: square by square in banqi, hands and then wall in mahjong.
using Deal = std::array<Piece, box_size>;

[[nodiscard]] Deal shuffled_deal(std::uint32_t seed);

/// The seed of the generator that the computer players share in the game dealt from `seed`.
[[nodiscard]] constexpr std::uint32_t players_seed(std::uint32_t seed) {
    return ~seed;
}

/// The seed of a match's deal number `index`. Matches with neighbouring seeds share no deals.
[[nodiscard]] constexpr std::uint32_t match_seed(std::uint32_t seed, int index) {
    return seed * 0x9E3779B1U + static_cast<std::uint32_t>(index);
}

/// Counted for the first of two players.
struct MatchResult {
    int wins = 0;
    int losses = 0;
    int draws = 0;
    /// Actions in all games.
    long turns = 0;
};

/// A log that cannot be replayed.
class LogError : public std::runtime_error {
public:
    explicit LogError(const std::string& message, std::optional<std::size_t> index = std::nullopt)
        : std::runtime_error(message), index_(index) {}

    /// The action at fault, from 0; nothing if the fault is in the heading.
    [[nodiscard]] std::optional<std::size_t> index() const { return index_; }

private:
    std::optional<std::size_t> index_;
};

}  // namespace xqref::tabletop
