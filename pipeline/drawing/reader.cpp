#include "pipeline/drawing/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "pipeline/base/fields.hpp"
#include "pipeline/base/ranges.hpp"

namespace xq::recipes {
namespace {

constexpr int palette_bits = 5;  // Recipes are for 15-bit colour.

constexpr std::array<std::string_view, 8> shape_keys = {"rect",   "oval",  "path", "line",
                                                        "pixels", "glyph", "use",  "draw"};
constexpr std::size_t max_ramp_colours = 16;
constexpr std::size_t max_placements = 1024;

/// The numbers of one value. `form` shows them to the user, as in "x y width height [radius]".
std::vector<double> read_numbers(const yaml::Node& node, std::string_view form, Findings& findings) {
    const auto most = static_cast<std::size_t>(std::ranges::count(form, ' ') + 1);
    const auto least = most - static_cast<std::size_t>(std::ranges::count(form, '['));
    const auto numbers = parse_numbers(node.text);
    if (numbers && numbers->size() >= least && numbers->size() <= most) {
        return *numbers;
    }
    findings.error("recipe", node.where, fmt::format("expected the numbers \"{}\"", form),
                   fmt::format("write them with spaces between, each from -{0} to {0}", max_coordinate));
    return std::vector<double>(least, 1);
}

/// A second number that is left out equals the first.
Point read_pair(const yaml::Node* node, Point fallback, Findings& findings) {
    if (node == nullptr) {
        return fallback;
    }
    const auto numbers = read_numbers(*node, "x [y]", findings);
    return {numbers.front(), numbers.back()};
}

Modulation read_modulation(const yaml::Node* node, std::string_view form, Findings& findings) {
    if (node == nullptr) {
        return {};
    }
    const auto n = read_numbers(*node, form, findings);
    return {{n[0], n[1]}, n.size() > 3 ? Point{n[2], n[3]} : Point{}, n.back()};
}

Variables read_variables(const std::vector<yaml::Entry>& entries, Findings& findings) {
    Variables variables;
    for (const auto& entry : entries) {
        variables[entry.key.text] = yaml::as_text(entry.value, findings);
    }
    return variables;
}

Paint read_paint(const yaml::Fields& fields, Findings& findings) {
    return {.ink = fields.text("ink"),
            .tone = fields.number("tone", -16, 16, 0),
            .shade = read_pair(fields.find("shade"), {}, findings),
            .light = read_pair(fields.find("light"), {}, findings),
            .fade = read_modulation(fields.find("fade"), "x1 y1 x2 y2 levels", findings),
            .glow = read_modulation(fields.find("glow"), "x y x-radius y-radius levels", findings),
            .grain = read_modulation(fields.find("grain"), "width height levels", findings),
            .dither = fields.number("dither", 0, 1, 0.4)};
}

std::vector<Point> read_places(const yaml::Fields& fields, Findings& findings) {
    std::vector<Point> places{{}};
    if (const auto* at = fields.find("at")) {
        places.clear();
        for (const auto* place : yaml::one_or_many(*at)) {
            const auto n = read_numbers(*place, "x y", findings);
            places.push_back({n[0], n[1]});
        }
    }
    const auto* repeats = fields.find("repeat");
    for (const auto* repeat : repeats != nullptr ? yaml::one_or_many(*repeats) : std::vector<const yaml::Node*>{}) {
        const auto n = read_numbers(*repeat, "count x y", findings);
        const std::size_t originals = places.size();
        if (n[0] < 1 || n[0] * static_cast<double>(originals) > max_placements) {
            findings.error("recipe", repeat->where, "this count is out of range",
                           fmt::format("draw one step from 1 to {} times", max_placements));
            break;
        }
        for (std::size_t i = originals; i < originals * static_cast<std::size_t>(n[0]); ++i) {
            places.push_back(places[i - originals] + Point{n[1], n[2]});
        }
    }
    return places;
}

std::vector<Transform> read_placements(const yaml::Fields& fields, Findings& findings) {
    const Point scale = read_pair(fields.find("scale"), {1, 1}, findings);
    const Point turn = direction(fields.number("turn", -360, 360, 0));
    std::vector<Transform> placements;
    for (const Point place : read_places(fields, findings)) {
        placements.push_back({turn * scale.x, Point{-turn.y, turn.x} * scale.y, place});
        if (fields.find("mirror") != nullptr) {
            const double axis = fields.number("mirror", -max_coordinate, max_coordinate, 0);
            placements.push_back(Transform{{-1, 0}, {0, 1}, {2 * axis, 0}}.around(placements.back()));
        }
    }
    return placements;
}

Path read_outline(std::string_view shape, const yaml::Node& node, Findings& findings) {
    if (shape == "rect") {
        const auto n = read_numbers(node, "x y width height [radius]", findings);
        return {rounded_rectangle({n[0], n[1]}, {n[2], n[3]}, n.size() > 4 ? n[4] : 0)};
    }
    if (shape == "oval") {
        const auto n = read_numbers(node, "x y radius [y-radius]", findings);
        return {oval({n[0], n[1]}, {n[2], n.back()})};
    }
    auto path = parse_path(node.text);
    if (!path) {
        findings.error("recipe", node.where, "this path cannot be read",
                       "start with M x y, and go on with L, H, V, Q, C and Z as in SVG");
    }
    return path.value_or(Path{});
}

void read_shape(std::string_view shape, const yaml::Fields& fields, Step& step, Findings& findings) {
    const yaml::Node& value = *fields.find(shape);
    if (shape == "draw") {
        step.steps = read_steps(value, findings);
    } else if (shape == "use" || shape == "glyph") {
        step.kind = shape == "use" ? Step::Kind::part : Step::Kind::glyph;
        step.name = yaml::as_text(value, findings);
    } else if (shape == "pixels") {
        step.kind = Step::Kind::pixels;
        step.rows =
            mapped(yaml::as_list(value, findings), [&](const auto& row) { return yaml::as_text(row, findings); });
        step.key = read_variables(fields.map("key"), findings);
    } else {
        const auto* width = fields.find("width");
        step.kind = shape == "line" || width != nullptr ? Step::Kind::line : Step::Kind::fill;
        step.path = read_outline(shape, value, findings);
        if (width != nullptr) {
            step.widths = read_numbers(*width, "width [end-width]", findings);
        }
    }
}

Step read_step(const yaml::Node& node, Findings& findings) {
    static const auto known = [] {
        std::vector<std::string_view> keys = {"width", "key",    "ink",   "tone",   "shade",  "light",
                                              "fade",  "glow",   "grain", "dither", "edge",   "inside",
                                              "at",    "repeat", "scale", "turn",   "mirror", "with"};
        keys.insert(keys.end(), shape_keys.begin(), shape_keys.end());
        return keys;
    }();
    const yaml::Fields fields(node, known, findings);
    Step step{.where = node.where,
              .paint = read_paint(fields, findings),
              .edge = fields.text("edge"),
              .inside = fields.flag("inside"),
              .placements = read_placements(fields, findings),
              .with = read_variables(fields.map("with"), findings)};
    const auto is_given = [&](std::string_view key) { return fields.find(key) != nullptr; };
    if (std::ranges::count_if(shape_keys, is_given) == 1) {
        read_shape(*std::ranges::find_if(shape_keys, is_given), fields, step, findings);
    } else if (node.is_map()) {
        findings.error("recipe", node.where, "a step draws exactly one thing",
                       fmt::format("give it one of: {}", fmt::join(shape_keys, ", ")));
    }
    return step;
}

}  // namespace

Ramp read_ramp(const yaml::Node& node, Findings& findings) {
    Ramp ramp;
    for (const auto* item : yaml::one_or_many(node)) {
        const auto colour = parse_colour(item->text);
        if (!colour) {
            findings.error("recipe", item->where, "this is not a colour", "write it in quotes, as \"#rrggbb\"");
        }
        ramp.push_back(with_depth(colour.value_or(Rgba{}), palette_bits));
    }
    if (ramp.empty() || ramp.size() > max_ramp_colours) {
        findings.error("recipe", node.where, fmt::format("this ramp has {} colours", ramp.size()),
                       fmt::format("give it from 1 to {}, dark to light", max_ramp_colours));
        ramp.resize(1);
    }
    return ramp;
}

std::vector<Step> read_steps(const yaml::Node& node, Findings& findings) {
    return mapped(yaml::as_list(node, findings), [&](const auto& item) { return read_step(item, findings); });
}

}  // namespace xq::recipes
