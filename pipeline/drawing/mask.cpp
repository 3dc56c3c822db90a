#include "pipeline/drawing/mask.hpp"

#include <algorithm>
#include <cmath>

namespace xq::recipes {
namespace {

// A centre that lies on a side counts as inside, so that a shape and its mirror image cover matching pixels.
constexpr double tie_margin = 1e-6;

Rect bounds_of(const Path& path) {
    Rect area;
    for (const Polyline& line : path) {
        for (const Point point : line) {
            area = area.joined({pixel_of(point.x), pixel_of(point.y), pixel_of(point.x) + 1, pixel_of(point.y) + 1});
        }
    }
    return area;
}

void find_crossings(const Path& path, double y, std::vector<double>& crossings) {
    crossings.clear();
    for (const Polyline& line : path) {
        Point from = line.back();
        for (const Point to : line) {
            if ((from.y <= y) != (to.y <= y)) {
                crossings.push_back(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
            }
            from = to;
        }
    }
    std::sort(crossings.begin(), crossings.end());
}

void brush_segment(Mask& mask, Point from, Point to, double from_radius, double to_radius) {
    const Rect area = bounds_of({{from, to}}).grown(pixel_of(std::max(from_radius, to_radius)) + 1).within(mask.area());
    const Point along = to - from;
    const double square_length = std::max(along.dot(along), tie_margin);
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            const Point offset = Point{x + 0.5, y + 0.5} - from;
            const double t = std::clamp(offset.dot(along) / square_length, 0.0, 1.0);
            const Point away = offset - along * t;
            const double radius = from_radius + (to_radius - from_radius) * t;
            if (away.dot(away) <= radius * radius + tie_margin) {
                mask.add(x, y);
            }
        }
    }
}

struct Dot {
    int x = 0;
    int y = 0;
    bool is_corner = false;
};

void add_dot(std::vector<Dot>& dots, Point point) {
    const Dot dot{pixel_of(point.x), pixel_of(point.y)};
    if (!dots.empty() && dots.back().x == dot.x && dots.back().y == dot.y) {
        return;
    }
    if (dots.size() >= 2 && !dots.back().is_corner) {
        const Dot& before = dots[dots.size() - 2];
        if (std::abs(before.x - dot.x) == 1 && std::abs(before.y - dot.y) == 1) {
            dots.pop_back();
        }
    }
    dots.push_back(dot);
}

std::vector<Dot> trace_dots(const Polyline& line) {
    std::vector<Dot> dots;
    add_dot(dots, line.front());
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Point along = line[i] - line[i - 1];
        const int steps = pixel_of(std::max(std::abs(along.x), std::abs(along.y)) + 1 - tie_margin);
        for (int step = 1; step <= steps; ++step) {
            add_dot(dots, line[i - 1] + along * (static_cast<double>(step) / steps));
        }
        if (i + 1 < line.size() && along.dot(line[i + 1] - line[i]) <= 0) {
            dots.back().is_corner = true;
        }
    }
    return dots;
}

}  // namespace

int pixel_of(double coordinate) {
    return static_cast<int>(std::floor(std::clamp(coordinate, -4 * max_coordinate, 4 * max_coordinate)));
}

Mask::Mask(const Rect& area) : area_(area.empty() ? Rect{} : area), bits_(area_.width(), area_.height()) {}

void Mask::add(int x, int y) {
    if (bits_.contains(x - area_.left, y - area_.top)) {
        bits_.at(x - area_.left, y - area_.top) = 1;
    }
}

void Mask::add_row(int first, int last, int y) {
    first = std::max(first, area_.left);
    if (const int count = std::min(last + 1, area_.right) - first; count > 0) {
        std::fill_n(&bits_.at(first - area_.left, y - area_.top), count, 1);
    }
}

Mask Mask::border() const {
    Mask border(area_.grown(1));
    for (int y = area_.top; y < area_.bottom; ++y) {
        for_each_run(y, area_, nullptr, [&](int left, int right) {
            border.add_row(left, right - 1, y - 1);
            border.add_row(left - 1, right, y);
            border.add_row(left, right - 1, y + 1);
        });
    }
    for (int y = area_.top; y < area_.bottom; ++y) {
        for_each_run(y, area_, nullptr, [&](int left, int right) {
            std::fill_n(&border.bits_.at(left - border.area_.left, y - border.area_.top), right - left, 0);
        });
    }
    return border;
}

Mask fill_path(const Path& path, const Rect& limit) {
    Mask mask(bounds_of(path).within(limit));
    std::vector<double> crossings;
    for (int y = mask.area().top; y < mask.area().bottom; ++y) {
        find_crossings(path, y + 0.5, crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            mask.add_row(pixel_of(crossings[i] + 0.5 - tie_margin), pixel_of(crossings[i + 1] - 0.5 + tie_margin), y);
        }
    }
    return mask;
}

Mask brush_path(const Path& path, double first_width, double last_width, const Rect& limit) {
    Mask mask(bounds_of(path).grown(pixel_of(std::max(first_width, last_width) / 2) + 1).within(limit));
    for (const Polyline& line : path) {
        std::vector<double> distances{0};
        for (std::size_t i = 1; i < line.size(); ++i) {
            distances.push_back(distances.back() + (line[i] - line[i - 1]).length());
        }
        const auto radius_at = [&](std::size_t i) {
            return (first_width + (last_width - first_width) * distances[i] / (distances.back() + tie_margin)) / 2;
        };
        for (std::size_t i = 1; i < line.size(); ++i) {
            brush_segment(mask, line[i - 1], line[i], radius_at(i - 1), radius_at(i));
        }
    }
    return mask;
}

Mask pencil_path(const Path& path, const Rect& limit) {
    Mask mask(bounds_of(path).within(limit));
    for (const Polyline& line : path) {
        for (const Dot& dot : trace_dots(line)) {
            mask.add(dot.x, dot.y);
        }
    }
    return mask;
}

}  // namespace xq::recipes
