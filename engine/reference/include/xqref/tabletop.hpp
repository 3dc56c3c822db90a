// What banqi and xiangqi mahjong share: the 32 pieces, their shuffle, and the error of a bad log.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

namespace xqref::tabletop {

/// The kinds, from banqi's highest rank to its lowest.
enum Kind : std::uint8_t { general, advisor, elephant, chariot, horse, cannon, soldier };
enum Colour : std::uint8_t { red, black, no_colour };

/// 0 to 6 are the red kinds and 7 to 13 the black ones.
using Piece = std::uint8_t;

inline constexpr int kind_count = 7;
inline constexpr int piece_count = 2 * kind_count;
inline constexpr int box_size = 32;

/// How many there are of each piece.
using Counts = std::array<std::uint8_t, piece_count>;
inline constexpr Counts full_box = {1, 2, 2, 2, 2, 2, 5, 1, 2, 2, 2, 2, 2, 5};

[[nodiscard]] constexpr Kind kind_of(Piece piece) {
    return static_cast<Kind>(piece < kind_count ? piece : piece - kind_count);
}
[[nodiscard]] constexpr Colour colour_of(Piece piece) {
    return piece < kind_count ? red : black;
}
[[nodiscard]] constexpr Piece piece_of(Colour colour, int kind) {
    return static_cast<Piece>(colour * kind_count + kind);
}
[[nodiscard]] constexpr Colour other(Colour colour) {
    return colour == red ? black : red;
}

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
