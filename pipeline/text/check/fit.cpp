#include "pipeline/text/check/fit.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <limits>
#include <set>

#include "pipeline/base/unicode.hpp"
#include "pipeline/text/layout/compositor.hpp"
#include "pipeline/text/load/alphabet.hpp"
#include "pipeline/text/load/screen_geometry.hpp"

namespace xq {
namespace {

// The worst overflow of one kind so far.
struct Worst {
    const char* kind;
    int amount = 0;
    std::string message;
    std::string fix;
    const LaidOutCase* in_case = nullptr;
    Axis axis = Axis::width;
    int pixels = 0;            ///< By which a larger box would hold it; 0 if none would.
    bool is_too_long = false;  ///< So that narrower or fewer letters would help.
};

std::string about(int pixels, const Line& line) {
    const int characters = std::max(1, count_characters(line.text));
    return "about " + counted((pixels * characters + line.width - 1) / std::max(1, line.width), "character");
}

// Offers only room that the box's screens have.
std::string or_resize(const Worst& worst, const Box& box, const BoxSet& set, const Language& language) {
    const bool widens = worst.axis == Axis::width;
    const auto* verb = widens ? "widen" : "heighten";
    const auto described = std::ranges::find(set.boxes, box.name, &Box::name);
    if (worst.pixels == 0 || described == set.boxes.end()) {
        return worst.pixels == 0 ? "" : fmt::format(", or {} the box by {} px", verb, worst.pixels);
    }
    const int needed = (widens ? box.width : box.height) + worst.pixels;
    const Room room = room_for(set, static_cast<int>(described - set.boxes.begin()), worst.axis);
    const auto alone =
        language.is_source() || described->where.file != boxes_file
            ? ""
            : fmt::format(" (for {} alone: `boxes: {{{}: {{size: [{}, {}]}}}}` in its language.yaml)", language.tag,
                          box.name, widens ? needed : box.width, widens ? box.height : needed);
    return needed <= room.pixels ? fmt::format(", or {} \"{}\" to {} px in {}, where there is room for {}{}", verb,
                                               box.name, needed, described->where.file.text(), room.pixels, alone)
                                 : fmt::format("; \"{}\" cannot be {} px {}, as beyond {} it meets {}", box.name,
                                               needed, widens ? "wide" : "high", room.pixels, room.obstacle);
}

std::string other_remedies(const Fitting& tried, bool wraps, const Language& language) {
    const auto script = script_of_language(language.tag);
    const bool has_alphabet = script == "Latn" || script == "Cyrl" || script == "Grek";
    std::vector<std::string> settings;
    if (has_alphabet && wraps && language.patterns == nullptr) {
        settings.emplace_back("`hyphenation`");
    }
    if (has_alphabet && language.narrow_chain.empty()) {
        settings.emplace_back("`narrow-fonts`");
    }
    return (language.is_source() || tried.shortened ? "" : "; or keep it, and add a `short` wording for tight boxes") +
           (settings.empty() ? ""
                             : fmt::format("; or set {}, which `xqpack lang fit {}` tries", fmt::join(settings, " or "),
                                           language.tag));
}

std::string even_so(const Fitting& tried) {
    std::vector<std::string_view> ways = {tried.shortened ? "in its short wording" : "",
                                          tried.hyphenated ? "hyphenated" : "",
                                          tried.narrow ? "in the narrow font" : ""};
    std::erase(ways, "");
    return ways.empty() ? "" : fmt::format("even {}, ", fmt::join(ways, " and "));
}

void measure_width(const Line& line, bool wraps, const Box& box, const LaidOutCase& in_case, Worst& worst) {
    const int over = line.width - line.room;
    if (over <= worst.amount) {
        return;
    }
    const auto what = wraps ? fmt::format("\"{}\" cannot be broken, and", line.text) : "this text";
    worst = {worst.kind,
             over,
             fmt::format("{} is {} px wide; its box holds {} px{}, so it is {} px over", what, line.width, line.room,
                         line.room < box.width ? " beside the next-page arrow" : "", over),
             fmt::format("shorten it by {} px ({}){}", over, about(over, line),
                         wraps ? ", or write &shy; where it may be hyphenated" : ""),
             &in_case,
             Axis::width,
             over,
             true};
}

void measure_lines(const LaidOutCase& in_case, int max_lines, const Box& box, Worst& worst) {
    const auto& lines = in_case.pages.front().lines;
    const int count = static_cast<int>(lines.size());
    if (count - max_lines > worst.amount) {
        const int line_height = lines.back().baseline - lines[count - 2].baseline;
        int characters = 0;
        for (int i = max_lines; i < count; ++i) {
            characters += count_characters(lines[i].text);
        }
        worst = {worst.kind,
                 count - max_lines,
                 fmt::format("this text takes {}; its box holds {}, so it is {} over", counted(count, "line"),
                             max_lines, counted(count - max_lines, "line")),
                 fmt::format("shorten it by about {}", counted(std::max(1, characters), "character")),
                 &in_case,
                 Axis::height,
                 box.max_lines > 0 ? 0 : (count - max_lines) * line_height,
                 true};
    } else if (!box.pages && in_case.pages.size() > 1 && worst.amount == 0) {
        worst = {worst.kind, 1, "this text has a second page, but its box shows only one", "remove the <page/>",
                 &in_case};
    }
}

bool inks_touch(const Line& above, const Line& below) {
    if (above.ink.empty() || below.ink.empty() || above.ink.bottom < below.ink.top) {
        return false;
    }
    const auto area = above.ink.joined(below.ink);
    Bitmap upper(area.width(), area.height());
    Bitmap lower = upper;
    draw_line(above, area.left, area.top, upper);
    draw_line(below, area.left, area.top, lower);
    for (int y = 0; y < lower.height; ++y) {
        for (int x = 0; x < lower.width; ++x) {
            for (int near = 0; near < 9 && lower.at(x, y) != 0; ++near) {
                const int near_x = x + near % 3 - 1;
                const int near_y = y + near / 3 - 1;
                if (upper.contains(near_x, near_y) && upper.at(near_x, near_y) != 0) {
                    return true;
                }
            }
        }
    }
    return false;
}

void measure_height(const Page& page, const std::string& tag, const Box& box, const LaidOutCase& in_case,
                    Worst& worst) {
    const int over = box.height == any_height ? 0 : page.ink.bottom - box.height;
    if (over > worst.amount) {
        worst = {worst.kind,
                 over,
                 fmt::format("this text's ink is {} px tall; its box holds {} px, so {} px would be clipped",
                             page.ink.height(), box.height, over),
                 "use letters with fewer stacked marks",
                 &in_case,
                 Axis::height,
                 over};
    }
    const Rect arrow = arrow_corner(box);
    for (std::size_t i = 0; i < page.lines.size() && worst.amount == 0; ++i) {
        const auto& line = page.lines[i];
        if (i > 0 && inks_touch(page.lines[i - 1], line)) {
            const int short_by = page.lines[i - 1].ink.bottom - line.ink.top + 1;
            worst = {worst.kind, short_by, fmt::format("the ink of \"{}\" touches the line above it", line.text),
                     fmt::format("reword it, or raise line-height by {} in strings/{}/language.yaml", short_by, tag),
                     &in_case};
        } else if (box.pages && line.width <= line.room && line.ink.overlaps(arrow)) {
            worst = {worst.kind, 1, fmt::format("the ink of \"{}\" reaches down into the next-page arrow", line.text),
                     fmt::format("reword it, or raise descent in strings/{}/language.yaml", tag), &in_case};
        }
    }
}

bool wraps_in(const Box& box, int max_lines) {
    return box.pages || max_lines > 1 || box.height == any_height;
}

struct Overflows {
    Worst width{"overflow-width"};
    Worst lines{"overflow-lines"};
    Worst height{"overflow-height"};

    void measure(const LaidOutCase& in_case, int max_lines, const Box& box, const std::string& tag) {
        measure_lines(in_case, max_lines, box, lines);
        for (const auto& page : in_case.pages) {
            for (const auto& line : page.lines) {
                measure_width(line, wraps_in(box, max_lines), box, in_case, width);
            }
            // Too many lines are too tall as well, which needs no second finding.
            if (std::ssize(page.lines) <= max_lines) {
                measure_height(page, tag, box, in_case, height);
            }
        }
    }
};

std::string shown_text(const LaidOutCase& in_case) {
    std::string text;
    for (const auto& page : in_case.pages) {
        for (const auto& line : page.lines) {
            text += (text.empty() ? "" : "\n") + line.text;
        }
    }
    return text;
}

std::string unicode_name(char32_t character) {
    std::array<char, 128> name{};
    UErrorCode status = U_ZERO_ERROR;
    u_charName(static_cast<UChar32>(character), U_UNICODE_CHAR_NAME, name.data(), name.size() - 1, &status);
    return name[0] == '\0' || std::string_view(name.data()).starts_with("CJK") ? "" : std::string(" ") + name.data();
}

}  // namespace

bool fits(const LaidOutCase& in_case, int max_lines, const Box& box) {
    Overflows found;
    found.measure(in_case, max_lines, box, "");
    return found.width.amount + found.lines.amount + found.height.amount == 0;
}

void check_fit(const LaidOutString& string, const Box& box, const BoxSet& set, const Language& language,
               Findings& findings) {
    Overflows found;
    for (const auto& in_case : string.cases) {
        found.measure(in_case, string.max_lines, box, language.tag);
    }
    for (const auto* worst : {&found.width, &found.lines, &found.height}) {
        if (worst->in_case != nullptr) {
            const auto& label = worst->in_case->label;
            const bool wraps = wraps_in(box, string.max_lines);
            findings
                .error(
                    worst->kind, string.wording.where,
                    (label.empty() ? "" : fmt::format("with {}, ", label)) + even_so(string.fitting) + worst->message,
                    worst->fix + or_resize(*worst, box, set, language) +
                        (worst->is_too_long ? other_remedies(string.fitting, wraps, language) : ""))
                .text = shown_text(*worst->in_case);
        }
    }
}

void check_glyphs(std::u32string_view missing, const LaidOutString& string, Findings& findings) {
    for (const char32_t character : std::set(missing.begin(), missing.end())) {
        findings.error(
            "missing-glyph", string.wording.where,
            fmt::format("no font of {} has {} ({}{})", string.language, to_utf8(std::u32string(1, character)),
                        code_point_name(character), unicode_name(character)),
            fmt::format("use another character, add a font that has it to strings/{}/language.yaml, or draw "
                        "it in fonts/glyphs.yaml",
                        string.language));
    }
}

int spare_pixels(const LaidOutString& string) {
    int least = std::numeric_limits<int>::max();
    for (const auto& in_case : string.cases) {
        const auto& lines = in_case.pages.front().lines;
        const int count = static_cast<int>(lines.size());
        constexpr int plenty = 224;  // Keeps the product in range for a box without a limit.
        const int free_lines = std::min(string.max_lines - count, plenty);
        int spare = free_lines >= 0 ? (free_lines + 1) * lines.back().room - lines.back().width : 0;
        for (int i = 0; i < count; ++i) {
            spare -= i >= string.max_lines ? lines[i].width : 0;
            least = lines[i].width > lines[i].room ? std::min(least, lines[i].room - lines[i].width) : least;
        }
        least = std::min(least, spare);
    }
    return string.cases.empty() ? 0 : least;
}

}  // namespace xq
