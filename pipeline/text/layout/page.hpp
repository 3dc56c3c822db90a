// The one layout. The check, the report's pictures and the banks are all made from these values.
#pragma once

#include <string>
#include <vector>

#include "pipeline/text/expand/expander.hpp"
#include "pipeline/text/load/boxes.hpp"
#include "pipeline/text/shape/shaped_text.hpp"

namespace xq {

/// The room that a paging box keeps free, in the corner where its lines end.
inline constexpr int arrow_width = 10;
inline constexpr int arrow_height = 10;

[[nodiscard]] inline Rect arrow_corner(const Box& box) {
    return Rect{0, -arrow_height, arrow_width, 0}.moved(box.mirrored ? 0 : box.width - arrow_width, box.height);
}

struct PlacedGlyph {
    static constexpr std::int8_t no_argument = -1;

    ShapedGlyph shape;
    int x = 0;  ///< The pen, from the box's left edge.
    Pen pen = Pen::plain;
    std::int8_t argument = no_argument;  ///< Set for a cell of a number's field, which shows the sample's digit.
    std::uint8_t field_cells = 0;        ///< Set for a field's leftmost cell.
};

struct Line {
    std::string text;
    int width = 0;
    int room = 0;  ///< The width that it may have.
    int baseline = 0;
    Rect ink;                         ///< With room for any digit in each field.
    std::vector<PlacedGlyph> glyphs;  ///< From left to right.
};

struct Page {
    std::vector<Line> lines;
    Rect ink;
};

struct LaidOutCase {
    std::string label;
    std::vector<Page> pages;  ///< At least one.
};

/// What it took to make a text fit its box. For one that overflows all the same, what was tried.
struct Fitting {
    bool hyphenated = false;
    bool narrow = false;
    bool for_menu = false;  ///< It is narrow only because another text of its menu or row is.
    bool shortened = false;

    /// Of "short", "narrow" or "narrow-menu", and "hyphenation". None for a text that fits as it is written.
    [[nodiscard]] std::vector<std::string> steps() const;
};

struct LaidOutString {
    Wording wording;       ///< What is shown, and where it was written.
    std::string language;  ///< Whose wording it is: another language's, if this one falls back.
    bool right_to_left = false;
    int max_lines = 0;  ///< On one page.
    std::vector<Choice> choices;
    std::vector<LaidOutCase> cases;  ///< In the order of Expansion::cases. Empty if it could not be laid out.
    Fitting fitting;
};

struct LanguageLayout {
    std::string tag;
    Digits digits;
    std::vector<LaidOutString> strings;  ///< By number, as in Script::strings.
};

/// ORs the line's pens into the bitmap, whose corner is at (left, top) of the box. Ink outside it is left out.
void draw_line(const Line& line, int left, int top, Bitmap& bitmap);

/// The page as the console draws it: 0 for paper, else a Pen.
[[nodiscard]] Bitmap draw_page(const Page& page, int width, int height);

}  // namespace xq
