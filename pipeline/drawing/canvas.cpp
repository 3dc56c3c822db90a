#include "pipeline/drawing/canvas.hpp"

#include <algorithm>
#include <array>

namespace xq::recipes {
namespace {

constexpr std::array<int, 16> bayer_matrix = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
constexpr double least_size = 0.01;

/// Much quicker than std::floor, which a plain x86-64 has no instruction for.
int floor_of(double value) {
    const int whole = static_cast<int>(value);
    return whole - (whole > value ? 1 : 0);
}

/// From -1 to 1.
double lattice_noise(int x, int y) {
    std::uint32_t hash = static_cast<std::uint32_t>(x) * 0x9E3779B1U ^ static_cast<std::uint32_t>(y) * 0x85EBCA77U;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    hash = (hash ^ hash >> 13) * 0x297A2D39U;
    return (hash >> 16) / 32767.5 - 1;
}

/// Repeats every four cells across, so that a wide surface needs few tiles.
double smooth_noise(double x, double y) {
    const auto ease = [](double t) { return t * t * (3 - 2 * t); };
    const int column = floor_of(x);
    const int row = floor_of(y);
    const auto along_row = [&](int at) {
        const double left = lattice_noise(column & 3, at);
        return left + (lattice_noise((column + 1) & 3, at) - left) * ease(x - column);
    };
    const double top = along_row(row);
    return top + (along_row(row + 1) - top) * ease(y - row);
}

/// A paint's changes of level, in the canvas's coordinates.
class Shader {
public:
    Shader(const Paint& paint, const Transform& place)
        : paint_(paint),
          fade_start_(place.apply(paint.fade.first)),
          fade_span_(place.apply(paint.fade.second) - fade_start_),
          glow_centre_(place.apply(paint.glow.first)),
          glow_radii_(paint.glow.second * place.scale()),
          is_plain_(paint.tone == 0 && paint.fade.levels == 0 && paint.glow.levels == 0 && paint.grain.levels == 0),
          has_rim_(paint.shade.x != 0 || paint.shade.y != 0 || paint.light.x != 0 || paint.light.y != 0) {
        std::ranges::transform(bayer_matrix, thresholds_.begin(),
                               [&](int rank) { return 0.5 + ((rank + 0.5) / 16 - 0.5) * paint.dither; });
    }

    [[nodiscard]] bool shifts() const { return !is_plain_ || has_rim_; }

    /// For a pixel of the shape.
    [[nodiscard]] int shift(const Mask& shape, int x, int y) const {
        return (is_plain_ ? 0 : dithered_levels(x, y)) + (has_rim_ ? rim_levels(shape, x, y) : 0);
    }

private:
    [[nodiscard]] int dithered_levels(int x, int y) const {
        const double levels = smooth_levels({x + 0.5, y + 0.5});
        return levels == 0 ? 0 : floor_of(levels + thresholds_[(y & 3) * 4 + (x & 3)]);
    }

    [[nodiscard]] double smooth_levels(Point p) const {
        double levels = paint_.tone;
        if (paint_.fade.levels != 0) {
            const double t = (p - fade_start_).dot(fade_span_) / std::max(fade_span_.dot(fade_span_), least_size);
            levels += paint_.fade.levels * std::clamp(t, 0.0, 1.0);
        }
        if (paint_.glow.levels != 0) {
            const Point away{(p.x - glow_centre_.x) / std::max(glow_radii_.x, least_size),
                             (p.y - glow_centre_.y) / std::max(glow_radii_.y, least_size)};
            levels += paint_.glow.levels * std::max(1 - away.length(), 0.0);
        }
        if (paint_.grain.levels != 0) {
            const Point cell = paint_.grain.first;
            levels += paint_.grain.levels * smooth_noise(p.x / std::max(cell.x, 1.0), p.y / std::max(cell.y, 1.0));
        }
        return levels;
    }

    [[nodiscard]] int rim_levels(const Mask& shape, int x, int y) const {
        if (!shape.has(x + static_cast<int>(paint_.shade.x), y + static_cast<int>(paint_.shade.y))) {
            return -1;
        }
        return shape.has(x - static_cast<int>(paint_.light.x), y - static_cast<int>(paint_.light.y)) ? 0 : 1;
    }

    const Paint& paint_;
    Point fade_start_;
    Point fade_span_;
    Point glow_centre_;
    Point glow_radii_;
    bool is_plain_;
    bool has_rim_;
    std::array<double, bayer_matrix.size()> thresholds_{};
};

}  // namespace

void Canvas::paint(const Mask& shape, const Mask* clip, std::optional<Ink> ink, const Paint& paint,
                   const Transform& place) {
    const Shader shader(paint, place);
    const Rect part = shape.area().within(area());
    stroke_areas_.push_back(part);
    const int stroke = strokes();
    for (int y = part.top; y < part.bottom; ++y) {
        Cell* row = &cells_.at(0, y);
        shape.for_each_run(y, part, clip, [&](int left, int right) {
            if (ink) {
                std::fill(row + left, row + right, Cell{ink->ramp, stroke, static_cast<std::int16_t>(ink->level)});
            }
            for (int x = shader.shifts() ? left : right; x < right; ++x) {
                if (Cell& cell = row[x]; cell.ramp != nullptr) {
                    const int lightest = static_cast<int>(cell.ramp->size()) - 1;
                    cell.level =
                        static_cast<std::int16_t>(std::clamp(cell.level + shader.shift(shape, x, y), 0, lightest));
                }
            }
        });
    }
}

void Canvas::paint_edge(const Mask& border, const Mask* clip, Ink ink) {
    paint(border, clip, ink, {}, {});
    const Rect& part = stroke_areas_.back();
    for (int y = part.top; y < part.bottom; ++y) {
        for (int x = part.left; x < part.right; ++x) {
            cells_.at(x, y).is_edge |= cells_.at(x, y).stroke == strokes();
        }
    }
}

Mask Canvas::painted_since(int stroke, Edges edges) const {
    Rect used;
    for (auto part = stroke_areas_.begin() + stroke; part != stroke_areas_.end(); ++part) {
        used = used.joined(*part);
    }
    used = used.within(area());
    Mask mask(used);
    for (int y = used.top; y < used.bottom; ++y) {
        for (int x = used.left; x < used.right; ++x) {
            const Cell& cell = cells_.at(x, y);
            if (cell.stroke > stroke && cell.ramp != nullptr && (edges == Edges::included || !cell.is_edge)) {
                mask.add(x, y);
            }
        }
    }
    return mask;
}

Image Canvas::image() const {
    Image image(cells_.width, cells_.height);
    std::transform(cells_.pixels.begin(), cells_.pixels.end(), image.pixels.begin(),
                   [](const Cell& cell) { return cell.ramp != nullptr ? (*cell.ramp)[cell.level] : Rgba{}; });
    return image;
}

}  // namespace xq::recipes
