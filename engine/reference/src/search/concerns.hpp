// How a change at a point may concern a general. By these bits the cartridge knows that most moves are legal, give no
// check and leave both generals' files alone, without a look at the board.
#pragma once

#include "engine/reference/src/search/geometry.hpp"

namespace xqref::search {

/// For Red's general. Black's are twice these.
namespace concern {
inline constexpr int line = 0x01;  ///< Its rank, or its file behind it.
inline constexpr int leg = 0x04;
inline constexpr int horse = 0x10;  ///< Where a horse would check from.
inline constexpr int file = 0x40;   ///< Its own point, and those ahead.

[[nodiscard]] constexpr int of(Id side, int bits) {
    return side == red_bit ? bits : 2 * bits;
}
}  // namespace concern

inline constexpr int palace_size = 9;

[[nodiscard]] constexpr Point palace_point(Id side, int number) {
    return point_of(make_square(3 + number % 3, number / 3 + (side == red_bit ? 0 : rank_count - 3)));
}

[[nodiscard]] constexpr int concern_at(Id side, Point general, Point point) {
    const int step = geometry.approaches[offset(general, point)];  // NOLINT(bugprone-signed-char-misuse)
    int bits = 0;
    if (point == general || step == forward(side)) {
        // The general's own step forward must count for more than its file, as its other steps do.
        bits = concern::file | (point == general + forward(side) ? concern::horse : 0);
    } else if (step == -forward(side) || step == east || step == -east) {
        bits = concern::line;
    } else if (step != 0) {
        bits = point == general + step ? concern::leg : concern::horse;
    }
    return concern::of(side, bits);
}

/// The concerns that count where this piece arrives, whatever else is on the board.
[[nodiscard]] constexpr int concerns_raised_by(Id piece) {
    const Id side = side_bit(side_of_id(piece));
    switch (kind_of_id(piece)) {
        case Kind::general:
            return concern::of(side, concern::line | concern::horse);
        case Kind::horse:
            return concern::of(enemy_of(side), concern::horse);
        case Kind::advisor:
        case Kind::elephant:
            return 0;
        default:
            return concern::of(enemy_of(side), concern::line);
    }
}

}  // namespace xqref::search
