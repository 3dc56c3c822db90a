// Tables that answer questions of shape without a loop.
#pragma once

#include "engine/reference/src/search/layout.hpp"

namespace xqref::search {

/// One bit for each way of moving. Soldiers have two, as the sides go opposite ways.
[[nodiscard]] constexpr int gait_of(Piece piece) {
    return piece == make_piece(Side::black, Kind::soldier) ? 0x80 : 1 << static_cast<int>(kind_of(piece));
}
[[nodiscard]] constexpr int gait_of(Kind kind) {
    return gait_of(make_piece(Side::red, kind));
}

/// Those of the pieces that cross the river.
inline constexpr int checking_gaits = 0x100 - gait_of(Kind::chariot);

/// The difference between two points as a byte, which is how the tables below are indexed.
[[nodiscard]] constexpr int offset(Point from, Point to) {
    return (to - from) & 0xFF;
}

struct Geometry {
    /// By point: the gaits of the pieces that can stand there.
    std::array<std::uint8_t, 128> zones{};
    /// By offset: the gaits that make such a move.
    std::array<std::uint8_t, 256> shapes{};
    /// By offset of a move: the step to the first point that it passes (a leg, an eye or the next on the line).
    std::array<std::int8_t, 256> paths{};
    /// By offset from a general: the step along which a change there can bring a check, or 0. A straight step
    /// stands for that line, and a diagonal one for the two horses that have their leg on it.
    std::array<std::int8_t, 256> approaches{};
};

[[nodiscard]] constexpr Geometry make_geometry() {
    Geometry tables;
    for (Piece piece = 0; piece < piece_count; ++piece) {
        for (Square square = 0; square < square_count; ++square) {
            tables.zones[point_of(square)] |= can_stand(piece, square) ? gait_of(piece) : 0;
        }
    }
    const auto add_move = [&tables](int jump, int path, int gaits) {
        tables.shapes[offset(0, jump)] |= gaits;
        tables.paths[offset(0, jump)] = static_cast<std::int8_t>(path);
    };
    for (const int step : straight_steps) {
        const bool on_file = across(step) == east;
        for (int distance = 1; distance < (on_file ? rank_count : file_count); ++distance) {
            add_move(distance * step, step, gait_of(Kind::chariot) | gait_of(Kind::cannon));
            // No file is more than five from a general, and beyond that the offset means another point.
            if (on_file || distance <= 5) {
                tables.approaches[offset(0, distance * step)] = static_cast<std::int8_t>(step);
            }
        }
        add_move(step, step, gait_of(Kind::general));
        add_move(step, step, step == -north ? 0 : gait_of(make_piece(Side::red, Kind::soldier)));
        add_move(step, step, step == north ? 0 : gait_of(make_piece(Side::black, Kind::soldier)));
        for (const int aside : {across(step), -across(step)}) {
            add_move(2 * step + aside, step, gait_of(Kind::horse));
            tables.approaches[offset(0, 2 * step + aside)] = static_cast<std::int8_t>(step + aside);
        }
    }
    for (const int step : diagonal_steps) {
        add_move(step, step, gait_of(Kind::advisor));
        add_move(2 * step, step, gait_of(Kind::elephant));
        tables.approaches[offset(0, step)] = static_cast<std::int8_t>(step);
    }
    return tables;
}

inline constexpr Geometry geometry = make_geometry();

[[nodiscard]] constexpr bool in_zone(Id piece, Point point) {
    return (geometry.zones[point] & gait_of(piece_of_id(piece))) != 0;
}

}  // namespace xqref::search
