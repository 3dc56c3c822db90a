// A diagram is three layers: the ground as recipe steps, the discs, and marks as recipe steps again.
#include <cmath>
#include <map>
#include <numeric>

#include "pipeline/drawing/painter.hpp"
#include "pipeline/game/diagrams/diagrams.hpp"
#include "pipeline/game/diagrams/layout.hpp"

namespace xq::diagrams {
namespace {

using recipes::Path;
using recipes::Point;
using recipes::Step;

Step part_step(std::string name, Point centre = {}, double scale = 1) {
    return {.kind = Step::Kind::part, .name = std::move(name), .placements = {{{scale, 0}, {0, scale}, centre}}};
}

Step shape_step(Step::Kind kind, Path path, std::string ink) {
    return {.kind = kind, .path = std::move(path), .paint = {.ink = std::move(ink)}};
}

/// The whole board, of which the picture shows a part.
std::vector<Step> xiangqi_ground(const Diagram& diagram, const Layout& layout) {
    const Point corner = layout.centres.back().front() - Point{0.5, 0.5};
    const auto point = [&](int file, int rank) {
        return corner + Point{1.0 * (file - diagram.left_file), 1.0 * (diagram.bottom_rank - rank)} * layout.pitch;
    };
    Path lines = {{point(0, 4), point(0, 5)}, {point(8, 4), point(8, 5)}};
    for (int rank = 0; rank <= 9; ++rank) {
        lines.push_back({point(0, rank), point(8, rank)});
    }
    for (int file = 0; file <= 8; ++file) {
        lines.push_back({point(file, 0), point(file, 4)});
        lines.push_back({point(file, 5), point(file, 9)});
    }
    for (const int rank : {0, 7}) {
        lines.push_back({point(3, rank), point(5, rank + 2)});
        lines.push_back({point(5, rank), point(3, rank + 2)});
    }
    return {part_step("diagram-board"),
            shape_step(Step::Kind::fill, {{point(0, 5), point(8, 5), point(8, 4), point(0, 4)}}, "diagram-river"),
            shape_step(Step::Kind::line, lines, "diagram-line")};
}

std::vector<Step> banqi_ground(const Layout& layout) {
    const double side = layout.pitch;
    const double reach = std::floor(side / 2) + 0.5;
    Path squares;
    for (const auto& row : layout.centres) {
        for (const Point centre : row) {
            squares.push_back(recipes::rounded_rectangle(centre - Point{reach, reach}, {side, side}, 0));
        }
    }
    return {part_step("diagram-board"), shape_step(Step::Kind::line, squares, "diagram-line")};
}

std::vector<Step> ground_steps(const Diagram& diagram, const Layout& layout) {
    const bool has_cells = !diagram.rows.empty() && !diagram.rows.back().empty();
    auto steps = diagram.board == Diagram::Board::table || !has_cells ? std::vector{part_step("diagram-table")}
                 : diagram.board == Diagram::Board::banqi             ? banqi_ground(layout)
                                                                      : xiangqi_ground(diagram, layout);
    steps.push_back(part_step("diagram-frame"));
    return steps;
}

Step mark_step(Diagram::Cell cell, Point centre, const Layout& layout) {
    const double size = layout.discs.pixels;
    switch (cell.mark) {
        case 'o':
            return cell.disc < 0 ? part_step("diagram-ring", centre) : part_step("diagram-rim", centre, size / 20);
        case 'x':
            // On a disc it keeps to a corner, clear of the character.
            return cell.disc < 0 ? part_step("diagram-cross", centre)
                                 : part_step("diagram-cross", centre + Point{1, 1} * std::floor(size / 3), 0.75);
        case '>':
            return part_step("diagram-beats", centre);
        case '+':
            return part_step("diagram-plus", centre);
        default:
            return part_step("diagram-equals", centre);
    }
}

bool leaps_a_disc(const Diagram& diagram, const Diagram::Arrow& arrow) {
    const int columns = arrow.to.column - arrow.from.column;
    const int rows = arrow.to.row - arrow.from.row;
    const int steps = std::gcd(columns, rows);
    for (int step = 1; step < steps; ++step) {
        const auto& row = diagram.rows[arrow.from.row + rows / steps * step];
        const int column = arrow.from.column + columns / steps * step;
        if (column < std::ssize(row) && row[column].disc >= 0) {
            return true;
        }
    }
    return false;
}

/// Straight, or bowed toward the middle of the picture if it passes over a disc.
Step arrow_step(const Diagram& diagram, const Diagram::Arrow& arrow, const Layout& layout) {
    const Point from = layout.centre(arrow.from);
    const Point to = layout.centre(arrow.to);
    const Point middle = (from + to) * 0.5;
    Point aside = Point{to.y - from.y, from.x - to.x} * (1 / (to - from).length());
    if (aside.dot(Point{art::card_size / 2.0, art::card_size / 2.0} - middle) < -1) {
        aside = aside * -1;
    }
    const Point control = middle + aside * (leaps_a_disc(diagram, arrow) ? layout.discs.pixels * 1.3 : 0);
    const auto short_of = [&](Point end, Diagram::Place place) {
        const Diagram::Cell cell = diagram.rows[place.row][place.column];
        const double gap = cell.disc >= 0 ? layout.discs.pixels * 0.33 : cell.mark != '\0' ? 4 : 0;
        return end + (control - end) * (gap / (control - end).length());
    };
    constexpr double head_length = 6;
    constexpr int segments = 12;
    const Point tail = short_of(from, arrow.from);
    const Point tip = short_of(to, arrow.to);
    const Point heading = (to - control) * (1 / (to - control).length());
    const Point neck = tip - heading * head_length;
    recipes::Polyline shaft;
    for (int i = 0; i <= segments; ++i) {
        const double t = 1.0 * i / segments;
        const Point bend = leaps_a_disc(diagram, arrow) ? control : (tail + neck) * 0.5;
        shaft.push_back(tail * ((1 - t) * (1 - t)) + bend * (2 * t * (1 - t)) + neck * (t * t));
    }
    const Point barb = Point{heading.y, -heading.x} * 4.4;
    Step line = shape_step(Step::Kind::line, {shaft}, "diagram-arrow.1");
    line.widths = {2.6};
    return {
        .steps = {line, shape_step(Step::Kind::fill, {{tip + heading, neck + barb, neck - barb}}, "diagram-arrow.1")},
        .edge = "diagram-arrow.0"};
}

void locate(std::vector<Step>& steps, const Location& where) {
    for (Step& step : steps) {
        step.where = where;
        locate(step.steps, where);
    }
}

}  // namespace

std::array<Image, 2> draw_diagram(const Diagram& diagram, const art::Catalogue& catalogue, const GlyphSource& glyphs,
                                  Findings& findings) {
    const auto draw_layer = [&](std::vector<Step> steps) {
        locate(steps, diagram.where);
        return recipes::draw(steps, {art::card_size, art::card_size}, catalogue.library, glyphs, findings);
    };
    const Layout layout = lay_out(diagram);
    const Image ground = draw_layer(ground_steps(diagram, layout));
    std::array images = {ground, ground};
    std::vector<Step> marks;
    std::map<const art::Recipe*, Image> discs;
    for (std::size_t row = 0; row < diagram.rows.size(); ++row) {
        for (std::size_t column = 0; column < diagram.rows[row].size(); ++column) {
            const Diagram::Cell cell = diagram.rows[row][column];
            const Point centre = layout.centres[row][column];
            for (const auto set : {art::DiscSet::characters, art::DiscSet::pictures}) {
                const auto* disc =
                    cell.disc < 0 ? nullptr : catalogue.find(art::disc_name(layout.discs, cell.disc, set));
                if (disc != nullptr) {
                    if (!discs.contains(disc)) {
                        discs[disc] = art::render(*disc, catalogue, glyphs, findings).image;
                    }
                    const int reach = layout.discs.pixels / 2 - 1;
                    art::paste(images.at(static_cast<std::size_t>(set)), discs[disc],
                               static_cast<int>(centre.x) - reach, static_cast<int>(centre.y) - reach);
                }
            }
            if (cell.mark != '\0') {
                marks.push_back(mark_step(cell, centre, layout));
            }
        }
    }
    for (const Diagram::Arrow& arrow : diagram.arrows) {
        marks.push_back(arrow_step(diagram, arrow, layout));
    }
    const Image on_top = draw_layer(marks);
    for (Image& image : images) {
        art::paste(image, on_top, 0, 0);
    }
    return images;
}

}  // namespace xq::diagrams
