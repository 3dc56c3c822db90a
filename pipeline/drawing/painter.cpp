#include "pipeline/drawing/painter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "pipeline/base/ranges.hpp"
#include "pipeline/base/suggest.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/drawing/canvas.hpp"

namespace xq::recipes {
namespace {

constexpr int max_nesting = 24;
/// Effort counts pixels, or their worth. The limit is some ten times what the busiest pictures take.
constexpr long max_effort_per_pixel = 400;
constexpr long max_effort_besides = 2'000'000;
constexpr long effort_per_step = 200;
/// Shapes are worked out this far past the canvas, so that one which runs off it gets no rim there.
constexpr int overhang = 16;

/// What a step inherits from the steps around it.
struct Context {
    Transform place;
    const Variables* variables = nullptr;
    const Mask* clip = nullptr;
    int depth = 0;
};

Path placed(Path path, const Transform& place) {
    for (Polyline& line : path) {
        for (Point& point : line) {
            point = place.apply(point);
        }
    }
    return path;
}

/// Pixels follow a mirror image, but do not turn, and grow only by whole numbers.
Mask mask_of_bitmap(const Bitmap& bitmap, const Transform& place, const Rect& limit) {
    const int size = std::max(pixel_of(place.scale()), 1);
    const bool flips_x = place.x_axis.x < 0;
    const bool flips_y = place.y_axis.y < 0;
    const int left = pixel_of(place.origin.x + 0.5) - (flips_x ? bitmap.width * size : 0);
    const int top = pixel_of(place.origin.y + 0.5) - (flips_y ? bitmap.height * size : 0);
    Mask mask(Rect{left, top, left + bitmap.width * size, top + bitmap.height * size}.within(limit));
    for (int y = mask.area().top; y < mask.area().bottom; ++y) {
        for (int x = mask.area().left; x < mask.area().right; ++x) {
            const int column = (x - left) / size;
            const int row = (y - top) / size;
            if (bitmap.at(flips_x ? bitmap.width - 1 - column : column, flips_y ? bitmap.height - 1 - row : row) != 0) {
                mask.add(x, y);
            }
        }
    }
    return mask;
}

Bitmap bitmap_of_letter(const std::vector<std::string>& rows, char letter) {
    constexpr std::size_t largest = 256;
    std::size_t width = 0;
    for (const auto& row : rows) {
        width = std::max(width, row.size());
    }
    Bitmap bitmap(static_cast<int>(std::min(width, largest)), static_cast<int>(std::min(rows.size(), largest)));
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < std::min(bitmap.width, static_cast<int>(rows[y].size())); ++x) {
            bitmap.at(x, y) = rows[y][x] == letter ? 1 : 0;
        }
    }
    return bitmap;
}

/// A rough bound, so that a huge path is refused before it is drawn.
long effort_of_path(const Step& step, double scale) {
    const double brush =
        step.widths.empty() ? 1 : std::max(std::abs(step.widths.front()), std::abs(step.widths.back()));
    double effort = 0;
    for (const Polyline& line : step.path) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            effort += 16 + ((line[i] - line[i - 1]).length() + brush) * brush * scale * std::max(scale, 1.0);
        }
    }
    return static_cast<long>(std::min(effort, 1e12));
}

class Painter {
public:
    Painter(const Sheet& sheet, const Library& library, const GlyphSource& glyphs, Findings& findings)
        : canvas_(sheet.width, sheet.height), library_(library), glyphs_(glyphs), findings_(findings) {}

    void follow(const std::vector<Step>& steps, const Context& outer) {
        Mask last_shape;
        for (auto step = steps.begin(); step != steps.end(); ++step) {
            const bool clips_next = !step->inside && step + 1 != steps.end() && step[1].inside;
            const int first_stroke = canvas_.strokes();
            follow_step(*step,
                        {outer.place, outer.variables, step->inside ? &last_shape : outer.clip, outer.depth + 1});
            if (clips_next) {
                last_shape = painted_since(first_stroke, Edges::left_out);
            }
        }
    }

    [[nodiscard]] Image image() const { return canvas_.image(); }

private:
    void follow_step(const Step& step, Context context) {
        Variables variables;
        if (!step.with.empty()) {
            variables = *context.variables;
            for (const auto& [name, value] : step.with) {
                variables[name] = substitute(value, *context.variables);
            }
            context.variables = &variables;
        }
        const Transform outer = context.place;
        for (const Transform& placement : step.placements) {
            context.place = outer.around(placement);
            if (!may_go_on(step, context)) {
                return;
            }
            const Mask shape = draw_once(step, context);
            if (!step.edge.empty()) {
                canvas_.paint_edge(shape.border(), context.clip, find_ink(step.edge, step, context));
            }
        }
    }

    bool may_go_on(const Step& step, const Context& context) {
        effort_ += effort_per_step;
        if (stopped_) {
            return false;
        }
        if (context.depth > max_nesting) {
            report(step, "recipe", fmt::format("parts are nested more than {} deep", max_nesting),
                   "look for a part that uses itself");
            stopped_ = true;
        } else if (is_exhausted() || context.place.scale() > max_coordinate) {
            report(step, "recipe", "this picture is too much to draw", "repeat or enlarge its parts less");
            stopped_ = true;
        }
        return !stopped_;
    }

    /// Gives the pixels that an outline should go round.
    Mask draw_once(const Step& step, const Context& context) {
        const int first_stroke = canvas_.strokes();
        switch (step.kind) {
            case Step::Kind::group:
                follow(step.steps, context);
                break;
            case Step::Kind::part:
                draw_part(step, context);
                break;
            case Step::Kind::pixels:
                draw_pixels(step, context);
                break;
            default:
                Mask shape = shape_of(step, context);
                paint(shape, step.paint.ink, step, context);
                return shape;
        }
        return step.edge.empty() ? Mask{} : painted_since(first_stroke, Edges::included);
    }

    void draw_part(const Step& step, const Context& context) {
        const std::string name = substitute(step.name, *context.variables);
        if (const auto part = library_.parts.find(name); part != library_.parts.end()) {
            follow(part->second, context);
        } else {
            report_unknown(step, "part", name, keys_of(library_.parts));
        }
    }

    void draw_pixels(const Step& step, const Context& context) {
        std::set<char> letters;
        for (const auto& row : step.rows) {
            letters.insert(row.begin(), row.end());
        }
        letters.erase('.');
        for (const char letter : letters) {
            const auto keyed = step.key.find(std::string_view(&letter, 1));
            const std::string& ink = keyed != step.key.end() ? keyed->second : step.paint.ink;
            if (ink.empty() && step.paint.tone == 0) {
                report(step, "recipe", "these rows have a letter without a colour", "add it to key:, or give an ink:");
            }
            paint(mask_of_bitmap(bitmap_of_letter(step.rows, letter), context.place, limit()), ink, step, context);
        }
    }

    Mask shape_of(const Step& step, const Context& context) {
        if (step.kind == Step::Kind::glyph) {
            return mask_of_bitmap(find_glyph(step, context), context.place, limit());
        }
        effort_ += effort_of_path(step, context.place.scale());
        if (!may_go_on(step, context)) {
            return {};
        }
        if (step.kind == Step::Kind::fill) {
            return fill_path(placed(step.path, context.place), limit());
        }
        if (step.widths.empty()) {
            const Transform to_pixel_centres{.origin = {0.5, 0.5}};
            return pencil_path(placed(step.path, context.place.around(to_pixel_centres)), limit());
        }
        const double scale = context.place.scale();
        return brush_path(placed(step.path, context.place), step.widths.front() * scale, step.widths.back() * scale,
                          limit());
    }

    Bitmap find_glyph(const Step& step, const Context& context) {
        const std::string name = substitute(step.name, *context.variables);
        const std::u32string characters = to_utf32(name);
        const auto glyph = characters.size() == 1 ? glyphs_(characters.front()) : std::nullopt;
        if (!glyph) {
            report(step, "missing-glyph", fmt::format("the fonts have no single glyph for \"{}\"", name),
                   "give one character that a font has, or draw it with pixels:");
        }
        return glyph.value_or(Bitmap{});
    }

    void paint(const Mask& shape, const std::string& ink, const Step& step, const Context& context) {
        effort_ += pixels_in(shape.area());
        canvas_.paint(shape, context.clip, ink.empty() ? std::nullopt : std::optional(find_ink(ink, step, context)),
                      step.paint, context.place);
    }

    Ink find_ink(const std::string& written, const Step& step, const Context& context) {
        const std::string ink = substitute(written, *context.variables);
        if (ink == "none") {
            return {};
        }
        const std::size_t dot = ink.find('.');
        const auto found = library_.ramps.find(ink.substr(0, dot));
        if (found == library_.ramps.end()) {
            report_unknown(step, "colour", ink.substr(0, dot), keys_of(library_.ramps));
            return {};
        }
        const int count = static_cast<int>(found->second.size());
        if (dot == std::string::npos) {
            return {&found->second, count / 2};
        }
        for (int level = 0; level < count; ++level) {
            if (ink.substr(dot + 1) == std::to_string(level)) {
                return {&found->second, level};
            }
        }
        report(step, "recipe", fmt::format("there is no colour \"{}\"", ink),
               fmt::format("the levels of \"{}\" run from 0 to {}", found->first, count - 1));
        return {};
    }

    Mask painted_since(int stroke, Edges edges) {
        Mask mask = canvas_.painted_since(stroke, edges);
        effort_ += pixels_in(mask.area());
        return mask;
    }

    void report_unknown(const Step& step, std::string_view what, const std::string& name,
                        const std::vector<std::string>& known) {
        if (!reported_.contains(&step)) {
            const bool has_variable = name.find('$') != std::string::npos;
            report(step, fmt::format("unknown-{}", what), fmt::format("there is no {} \"{}\"", what, name),
                   has_variable ? "set the variable, in with: or each:, before this step" : suggest(name, known));
        }
    }

    void report(const Step& step, std::string kind, std::string message, std::string fix) {
        if (reported_.insert(&step).second) {
            findings_.error(std::move(kind), step.where, std::move(message), std::move(fix));
        }
    }

    [[nodiscard]] bool is_exhausted() const {
        return effort_ > max_effort_besides + max_effort_per_pixel * pixels_in(canvas_.area());
    }
    [[nodiscard]] Rect limit() const { return canvas_.area().grown(overhang); }
    static long pixels_in(const Rect& area) { return long{area.width()} * area.height(); }

    Canvas canvas_;
    const Library& library_;
    const GlyphSource& glyphs_;
    Findings& findings_;
    std::set<const Step*> reported_;
    long effort_ = 0;
    bool stopped_ = false;
};

}  // namespace

Image draw(const std::vector<Step>& steps, const Sheet& sheet, const Library& library, const GlyphSource& glyphs,
           Findings& findings) {
    Painter painter(sheet, library, glyphs, findings);
    painter.follow(steps, {.variables = &sheet.variables});
    return painter.image();
}

}  // namespace xq::recipes
