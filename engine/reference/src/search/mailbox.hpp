// The search's board: which piece is on each point, and on which point each piece is.
#pragma once

#include "engine/reference/src/search/geometry.hpp"

namespace xqref::search {

class Mailbox {
public:
    Mailbox() = default;
    /// Pieces of one kind get their slots in the order of their squares.
    explicit Mailbox(const Board& board);

    [[nodiscard]] Id at(Point point) const { return cells_[point + margin]; }
    [[nodiscard]] Point where(Id piece) const { return points_[piece]; }
    [[nodiscard]] Point general(Id side) const { return where(side + first_id(Kind::general)); }

    void put(Id piece, Point point) {
        cells_[point + margin] = static_cast<std::uint8_t>(piece);
        points_[piece] = static_cast<std::uint8_t>(point);
    }
    void shift(Id piece, Point from, Point to) {
        points_[at(to)] = 0;
        put(empty, from);
        put(piece, to);
    }
    void unshift(Id piece, Point from, Point to, Id victim) {
        put(victim, to);
        put(piece, from);
    }

    /// The next point from `from` that holds a piece or the border.
    [[nodiscard]] Point scan(Point from, int step) const {
        do {
            from += step;
        } while (at(from) == empty);
        return from;
    }

    /// A piece that attacks the side's general, the facing general included, or `empty`.
    [[nodiscard]] Id checker(Id side) const;
    /// The same when there was none before a piece other than that general moved.
    [[nodiscard]] Id checker_after(Id side, Point from, Point to) const;
    /// Whether `side` could take an enemy on the point, pins aside.
    [[nodiscard]] bool attacks(Id side, Point point) const;
    /// Whether `side` could take back after the capture, pins aside.
    [[nodiscard]] bool can_retake(Id side, Point from, Point to);
    /// Whether a move that was possible in some other position is possible here, checks aside.
    [[nodiscard]] bool is_playable(Id side, Point from, Point to) const;

private:
    static constexpr int margin = 2 * north + 2;

    [[nodiscard]] Id line_attacker(Id side, Point point, int step, bool generals_face) const;
    [[nodiscard]] Id horse_attacker(Id side, Point point, int leg) const;
    [[nodiscard]] Id checker_along(Id side, int approach) const;

    std::array<std::uint8_t, point_count + 2 * margin> cells_{};
    std::array<std::uint8_t, id_count> points_{};
};

}  // namespace xqref::search
