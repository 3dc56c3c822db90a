#include "pipeline/drawing/geometry.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numbers>
#include <span>

namespace xq::recipes {
namespace {

constexpr int curve_segments = 12;
constexpr int arc_step_degrees = 6;

Point point_on_curve(Polyline controls, double t) {
    for (std::size_t count = controls.size() - 1; count > 0; --count) {
        for (std::size_t i = 0; i < count; ++i) {
            controls[i] = controls[i] + (controls[i + 1] - controls[i]) * t;
        }
    }
    return controls.front();
}

std::size_t numbers_taken_by(char command) {
    switch (command) {
        case 'H':
        case 'V':
            return 1;
        case 'M':
        case 'L':
            return 2;
        case 'Q':
            return 4;
        case 'C':
            return 6;
        default:
            return 0;
    }
}

void extend(Polyline& line, char command, Point base, std::span<const double> numbers) {
    const Point pen = line.back();
    if (command == 'H') {
        line.push_back({base.x + numbers[0], pen.y});
        return;
    }
    if (command == 'V') {
        line.push_back({pen.x, base.y + numbers[0]});
        return;
    }
    Polyline controls{pen};
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
        controls.push_back(base + Point{numbers[i], numbers[i + 1]});
    }
    for (int i = 1; controls.size() > 2 && i < curve_segments; ++i) {
        line.push_back(point_on_curve(controls, static_cast<double>(i) / curve_segments));
    }
    line.push_back(controls.back());
}

bool follow_command(Path& path, char letter, std::span<const double> numbers) {
    const bool relative = letter >= 'a';
    char command = relative ? static_cast<char>(letter - 'a' + 'A') : letter;
    if (path.empty() && command != 'M') {
        return false;
    }
    if (command == 'Z') {
        path.back().push_back(path.back().front());
        return numbers.empty();
    }
    const std::size_t count = numbers_taken_by(command);
    if (numbers.empty() || numbers.size() % count != 0) {
        return false;
    }
    for (; !numbers.empty(); numbers = numbers.subspan(count)) {
        const Point base = relative && !path.empty() ? path.back().back() : Point{};
        if (command == 'M') {
            path.push_back({base + Point{numbers[0], numbers[1]}});
            command = 'L';
        } else {
            extend(path.back(), command, base, numbers.first(count));
        }
    }
    return true;
}

}  // namespace

double Point::length() const {
    return std::sqrt(dot(*this));
}

Transform Transform::around(const Transform& inner) const {
    const Transform linear{x_axis, y_axis, {}};
    return {linear.apply(inner.x_axis), linear.apply(inner.y_axis), apply(inner.origin)};
}

// A power series, because the C library's sine differs between systems in its last bit.
Point direction(double degrees) {
    const double quarters = std::floor(degrees / 90);
    const double angle = (degrees - quarters * 90) * std::numbers::pi / 180;
    Point sum;
    Point term{1, 0};
    for (int power = 1; power < 20; ++power) {
        sum = sum + term;
        term = Point{-term.y, term.x} * (angle / power);
    }
    for (int turns = static_cast<int>(quarters) & 3; turns > 0; --turns) {
        sum = {-sum.y, sum.x};
    }
    return sum;
}

Polyline oval(Point centre, Point radii) {
    Polyline line;
    for (int degrees = 0; degrees <= 360; degrees += arc_step_degrees) {
        const Point unit = direction(degrees);
        line.push_back(centre + Point{unit.x * radii.x, unit.y * radii.y});
    }
    return line;
}

Polyline rounded_rectangle(Point corner, Point size, double radius) {
    const Point first = corner + Point{radius, radius};
    const Point last = corner + size - Point{radius, radius};
    Polyline line;
    int start = 0;
    for (const Point centre : {last, Point{first.x, last.y}, first, Point{last.x, first.y}}) {
        for (int degrees = 0; degrees <= (radius > 0 ? 90 : 0); degrees += arc_step_degrees) {
            line.push_back(centre + direction(start + degrees) * radius);
        }
        start += 90;
    }
    line.push_back(line.front());
    return line;
}

std::optional<std::vector<double>> parse_numbers(std::string_view text) {
    std::vector<double> numbers;
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(" ,\n"), text.size()));
        if (text.empty()) {
            return numbers;
        }
        double number = 0;
        const auto result = std::from_chars(text.data(), text.data() + text.size(), number);
        if (result.ec != std::errc{} || !(std::abs(number) <= max_coordinate)) {
            return std::nullopt;
        }
        numbers.push_back(number);
        text.remove_prefix(result.ptr - text.data());
    }
}

std::optional<Path> parse_path(std::string_view text) {
    constexpr std::string_view commands = "MLHVQCZmlhvqcz";
    if (text.find_first_of(commands) != 0) {
        return std::nullopt;
    }
    Path path;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(commands, 1), text.size());
        const auto numbers = parse_numbers(text.substr(1, end - 1));
        if (!numbers || !follow_command(path, text.front(), *numbers)) {
            return std::nullopt;
        }
        text.remove_prefix(end);
    }
    return path;
}

}  // namespace xq::recipes
