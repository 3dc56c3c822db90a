#include "pipeline/text/fonts/sheet.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <sstream>

#include "pipeline/base/unicode.hpp"
#include "pipeline/text/fonts/font_list.hpp"

namespace xq {
namespace {

constexpr const char* list_advice =
    "write one line for each row of the sheet, with a character for each cell and a space for an empty one";

template <typename Value>
Value commonest(const std::map<Value, int>& counts) {
    return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
}

// The paper is the commonest colour. Ink is what stands out from it most, so faint grid lines are paper too.
Bitmap ink_in(const Image& image) {
    std::map<Rgba, int> counts;
    for (const Rgba pixel : image.pixels) {
        ++counts[pixel.a == 0 ? Rgba() : pixel];
    }
    const Rgba paper = commonest(counts);
    const auto contrast = [&](Rgba pixel) {
        return paper.a == 0 || pixel.a == 0
                   ? std::abs(pixel.a - paper.a)
                   : std::abs(pixel.r - paper.r) + std::abs(pixel.g - paper.g) + std::abs(pixel.b - paper.b);
    };
    int most = 0;
    for (const auto& [colour, count] : counts) {
        most = std::max(most, contrast(colour));
    }
    Bitmap ink(image.width, image.height);
    std::ranges::transform(image.pixels, ink.pixels.begin(), [&](Rgba pixel) { return 2 * contrast(pixel) > most; });
    return ink;
}

std::vector<std::u32string> rows_of(const std::string& list) {
    std::vector<std::u32string> rows;
    std::istringstream lines(list.substr(0, list.find_last_not_of('\n') + 1));
    for (std::string line; std::getline(lines, line);) {
        rows.push_back(to_utf32(line));
    }
    return rows;
}

Glyph cut_cell(const Bitmap& sheet, int left, int top, int width, int height) {
    Glyph cell{Bitmap(width, height)};
    for (int y = 0; y < height; ++y) {
        std::copy_n(&sheet.at(left, top + y), width, &cell.ink.at(0, y));
    }
    return trimmed(cell);
}

// A letter keeps a column clear on its right, unless Arabic joins it there. A mark goes on the letter before it.
void set_spacing(char32_t character, Glyph& glyph) {
    const auto code = static_cast<UChar32>(character);
    const int form = u_getIntPropertyValue(code, UCHAR_DECOMPOSITION_TYPE);
    const bool is_mark = u_charType(code) == U_NON_SPACING_MARK;
    const bool is_right_to_left = character >= 0x590 && character < 0x900;
    glyph.left = is_mark && !is_right_to_left ? -glyph.ink.width - 1 : 0;
    glyph.advance = is_mark ? 0 : glyph.ink.width + (form == U_DT_MEDIAL || form == U_DT_FINAL ? 0 : 1);
}

// The baseline is where most glyphs end.
void set_on_baseline(std::map<char32_t, Glyph>& glyphs) {
    std::map<int, int> bottoms;
    for (const auto& [character, glyph] : glyphs) {
        ++bottoms[glyph.top + glyph.ink.height];
    }
    const int baseline = commonest(bottoms);
    for (auto& [character, glyph] : glyphs) {
        glyph.top -= baseline;
        set_spacing(character, glyph);
    }
}

}  // namespace

bool is_sheet(const std::filesystem::path& font) {
    return without_case(font.extension().string()) == ".png";
}

std::filesystem::path list_of_sheet(std::filesystem::path sheet) {
    return sheet.replace_extension(".txt");
}

std::unique_ptr<Face> open_sheet(const NamedBytes& png, const NamedBytes& list, Findings& findings) {
    std::string error;
    const auto image = decode_png(png.bytes, error);
    if (!image) {
        findings.error("font", {png.name}, "this sheet cannot be read: " + error, "save it again as a PNG");
    }
    const auto text = decode_text(list, findings);
    const auto rows = rows_of(text.value_or(""));
    if (text && rows.empty()) {
        findings.error("font", {list.name}, fmt::format("the list of {}'s characters is missing or empty", png.name),
                       list_advice);
    }
    if (!image || rows.empty()) {
        return nullptr;
    }
    const int columns = static_cast<int>(std::ranges::max(rows, {}, &std::u32string::size).size());
    const int width = image->width / columns;
    const int height = image->height / static_cast<int>(rows.size());
    if (width * columns != image->width || height * std::ssize(rows) != image->height ||
        std::max(width, height) > max_font_size) {
        findings.error("font", {list.name},
                       fmt::format("{} is {}×{} px, which is not {}×{} equal cells of up to {} px", png.name,
                                   image->width, image->height, columns, rows.size(), max_font_size),
                       fmt::format("{}; or crop the sheet to its cells", list_advice));
        return nullptr;
    }
    const auto sheet = ink_in(*image);
    std::map<char32_t, Glyph> glyphs;
    Findings faults;
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < columns; ++column) {
            const char32_t character = column < std::ssize(rows[row]) ? rows[row][column] : U' ';
            const auto shown = to_utf8({&character, 1});
            const bool is_blank = u_isUWhiteSpace(static_cast<UChar32>(character)) != 0;
            const auto cell = cut_cell(sheet, column * width, row * height, width, height);
            const Location where{list.name, row + 1, column + 1};
            if (is_blank != (cell.ink.width == 0)) {
                faults.error("font", where,
                             fmt::format("this cell of {} {}", png.name,
                                         is_blank ? "has ink, but no character" : "is empty, but listed as " + shown),
                             list_advice);
            } else if (!is_blank && !glyphs.emplace(character, cell).second) {
                faults.error("font", where, shown + " is listed twice", "keep one of the two cells");
            }
        }
    }
    if (faults.empty() && glyphs.empty()) {
        faults.error("font", {png.name}, "this sheet has no letters", "draw them in a colour other than the paper's");
    }
    findings.append(faults);
    if (!faults.empty()) {
        return nullptr;
    }
    set_on_baseline(glyphs);
    glyphs[U' '].advance = std::max(2, height / 4);
    return Face::of_glyphs(glyphs, height);
}

}  // namespace xq
