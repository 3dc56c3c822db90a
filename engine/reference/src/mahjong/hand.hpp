#pragma once

#include "xqref/mahjong.hpp"

namespace xqref::mahjong {

[[nodiscard]] constexpr PieceMask bit_of(Piece piece) {
    return static_cast<PieceMask>(1U << piece);
}

/// Whether a hand with no open set holds the two other pieces of the set of `piece`.
[[nodiscard]] bool completes_set(const Hand& hand, Piece piece);

/// Splits a winning hand of five into its set and its pair.
[[nodiscard]] Win split_win(const Hand& hand, int seat);

}  // namespace xqref::mahjong
