// The pixels that a shape covers. A pixel is covered if its centre is; nothing is smoothed.
#pragma once

#include "pipeline/base/image.hpp"
#include "pipeline/base/rect.hpp"
#include "pipeline/drawing/geometry.hpp"

namespace xq::recipes {

/// Rounds down, and keeps far-off coordinates within the range of int.
[[nodiscard]] int pixel_of(double coordinate);

class Mask {
public:
    Mask() = default;
    explicit Mask(const Rect& area);

    [[nodiscard]] const Rect& area() const { return area_; }
    [[nodiscard]] bool has(int x, int y) const {
        return bits_.contains(x - area_.left, y - area_.top) && bits_.at(x - area_.left, y - area_.top) != 0;
    }
    /// Calls `visit(left, right)` for each stretch of the row within `part` that is covered, and by `clip` too if there
    /// is one. `part` lies in the area.
    template <typename Visit>
    void for_each_run(int y, const Rect& part, const Mask* clip, const Visit& visit) const {
        const std::uint8_t* row = bits_.pixels.data() + static_cast<std::ptrdiff_t>(y - area_.top) * bits_.width;
        const auto covers = [row, clip, y, left = area_.left](int x) {
            return row[x - left] != 0 && (clip == nullptr || clip->has(x, y));
        };
        for (int x = part.left, end = part.right; x < end; ++x) {
            const int start = x;
            while (x < end && covers(x)) {
                ++x;
            }
            if (x > start) {
                visit(start, x);
            }
        }
    }
    /// Does nothing outside the area.
    void add(int x, int y);
    /// `y` is in the area.
    void add_row(int first, int last, int y);

    /// The pixels that touch this mask from outside, corners apart.
    [[nodiscard]] Mask border() const;

private:
    Rect area_;
    Bitmap bits_;
};

/// Fills by the even-odd rule, so a line inside another cuts a hole.
[[nodiscard]] Mask fill_path(const Path& path, const Rect& limit);

/// A round brush whose width runs from `first_width` to `last_width` along each line.
[[nodiscard]] Mask brush_path(const Path& path, double first_width, double last_width, const Rect& limit);

/// Lines one pixel thick, without doubled pixels on the curves.
[[nodiscard]] Mask pencil_path(const Path& path, const Rect& limit);

}  // namespace xq::recipes
