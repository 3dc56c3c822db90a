// How the search numbers points and pieces: so that the 65C816 needs one byte for each, and no range check.
#pragma once

#include <array>
#include <cstdint>

#include "xqref/board.hpp"

namespace xqref::search {

/// rank * 11 + file + 1, which leaves two border files. 0 means "taken". With this width, the difference between
/// two points tells every kind of move apart, and every direction from a general.
using Point = int;
inline constexpr int north = 11;
inline constexpr int east = 1;
inline constexpr int point_count = rank_count * north;

[[nodiscard]] constexpr Point point_of(Square square) {
    return rank_of(square) * north + file_of(square) + 1;
}
[[nodiscard]] constexpr Square square_of(Point point) {
    return make_square((point - 1) % north, (point - 1) / north);
}

/// One of the 32 pieces: its side's bit plus twice its slot, which also indexes a table of words.
using Id = int;
inline constexpr Id empty = 0;
inline constexpr Id red_bit = 0x20;
inline constexpr Id black_bit = 0x40;
inline constexpr Id border = 0x80;
inline constexpr int id_count = 0x60;
inline constexpr int slot_count = 16;

inline constexpr std::array<Kind, slot_count> slot_kinds{Kind::chariot,  Kind::chariot,  Kind::horse,   Kind::horse,
                                                         Kind::cannon,   Kind::cannon,   Kind::advisor, Kind::advisor,
                                                         Kind::elephant, Kind::elephant, Kind::general, Kind::soldier,
                                                         Kind::soldier,  Kind::soldier,  Kind::soldier, Kind::soldier};

[[nodiscard]] constexpr Id side_bit(Side side) {
    return side == Side::red ? red_bit : black_bit;
}
[[nodiscard]] constexpr Id enemy_of(Id side) {
    return side ^ (red_bit | black_bit);
}
[[nodiscard]] constexpr Side side_of_id(Id id) {
    return (id & red_bit) != 0 ? Side::red : Side::black;
}
[[nodiscard]] constexpr Kind kind_of_id(Id id) {
    return slot_kinds[id / 2 % slot_count];
}
[[nodiscard]] constexpr Piece piece_of_id(Id id) {
    return make_piece(side_of_id(id), kind_of_id(id));
}
/// Add a side's bit to get the id of its first piece of that kind.
[[nodiscard]] constexpr Id first_id(Kind kind) {
    constexpr std::array<Id, kind_count> ids{20, 12, 16, 0, 4, 8, 22};
    return ids[static_cast<int>(kind)];
}
/// Whether `id` is one of the side's two chariots, horses or cannons.
[[nodiscard]] constexpr bool is_one_of(Id id, Id side, Kind kind) {
    return (id & ~2) == side + first_id(kind);
}
[[nodiscard]] constexpr int forward(Id side) {
    return side == red_bit ? north : -north;
}

inline constexpr std::array<int, 4> straight_steps{north, -north, east, -east};
inline constexpr std::array<int, 4> diagonal_steps{north + east, north - east, -north + east, -north - east};

/// A right angle to a straight step.
[[nodiscard]] constexpr int across(int step) {
    return step == north || step == -north ? east : north;
}

}  // namespace xqref::search
