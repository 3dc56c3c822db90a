#pragma once

#include <algorithm>

namespace xq {

/// Right and bottom are exclusive.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    [[nodiscard]] int width() const { return right - left; }
    [[nodiscard]] int height() const { return bottom - top; }
    [[nodiscard]] bool empty() const { return right <= left || bottom <= top; }
    [[nodiscard]] Rect moved(int x, int y) const { return {left + x, top + y, right + x, bottom + y}; }
    [[nodiscard]] Rect grown(int x, int y) const { return {left - x, top - y, right + x, bottom + y}; }

    [[nodiscard]] Rect grown(int margin) const { return grown(margin, margin); }
    [[nodiscard]] Rect joined(const Rect& other) const {
        if (empty() || other.empty()) {
            return other.empty() ? *this : other;
        }
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    [[nodiscard]] Rect within(const Rect& limit) const {
        return {std::max(left, limit.left), std::max(top, limit.top), std::min(right, limit.right),
                std::min(bottom, limit.bottom)};
    }
    [[nodiscard]] bool overlaps(const Rect& other) const { return !within(other).empty(); }

    [[nodiscard]] bool holds(const Rect& other) const { return joined(other) == *this; }

    /// The screen cells that these pixels touch.
    [[nodiscard]] Rect cells(int cell_size) const {
        const auto round_up = [&](int pixels) { return (pixels + cell_size - 1) / cell_size; };
        return empty() ? Rect() : Rect{left / cell_size, top / cell_size, round_up(right), round_up(bottom)};
    }

    bool operator==(const Rect&) const = default;
};

}  // namespace xq
