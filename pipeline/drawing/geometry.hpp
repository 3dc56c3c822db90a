// Outlines as lines of points. Only + - * / and square roots are used, so every machine gets the same numbers.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace xq::recipes {

inline constexpr double max_coordinate = 2000;

struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    [[nodiscard]] double dot(Point other) const { return x * other.x + y * other.y; }
    [[nodiscard]] double length() const;
};

using Polyline = std::vector<Point>;
using Path = std::vector<Polyline>;

struct Transform {
    Point x_axis{1, 0};
    Point y_axis{0, 1};
    Point origin;

    [[nodiscard]] Point apply(Point p) const { return origin + x_axis * p.x + y_axis * p.y; }
    /// This transform applied to the result of `inner`.
    [[nodiscard]] Transform around(const Transform& inner) const;
    [[nodiscard]] double scale() const { return (x_axis.length() + y_axis.length()) / 2; }
};

/// The unit vector at an angle, clockwise on the screen from the x axis.
[[nodiscard]] Point direction(double degrees);

[[nodiscard]] Polyline oval(Point centre, Point radii);
[[nodiscard]] Polyline rounded_rectangle(Point corner, Point size, double radius);

/// Numbers parted by spaces or commas, none beyond max_coordinate.
[[nodiscard]] std::optional<std::vector<double>> parse_numbers(std::string_view text);

/// SVG path data with the commands M L H V Q C Z, in either case.
[[nodiscard]] std::optional<Path> parse_path(std::string_view text);

}  // namespace xq::recipes
