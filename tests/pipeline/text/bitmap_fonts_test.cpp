#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "pipeline/text/fonts/sheet.hpp"
#include "tests/pipeline/text/text_project.hpp"

using namespace xq;
using namespace xq::test;
using Catch::Contains;

namespace {

// The text's pixels in this font alone, down to two rows below the baseline.
Lines drawn_with(const std::string& font, const std::string& words, int ascent = 6) {
    const TextProject text(
        {{"strings/de/language.yaml", fmt::format("name: X\nfonts: [\"{}\"]\nascent: {}\n", font, ascent)}});
    REQUIRE(text.findings.empty());
    const auto laid = text.lay("de", words);
    REQUIRE(laid.findings.empty());
    const auto& page = laid.string.cases.at(0).pages.at(0);
    const auto pixels = draw_page(page, page.ink.right, ascent + 2);
    Lines rows(pixels.height);
    for (std::size_t i = 0; i < pixels.pixels.size(); ++i) {
        rows[i / pixels.width] += pixels.pixels[i] != 0 ? '#' : '.';
    }
    return rows;
}

std::string bdf_glyph(int code, int advance, const std::string& box, const std::string& rows) {
    return fmt::format("STARTCHAR c{0}\nENCODING {0}\nSWIDTH 500 0\nDWIDTH {1} 0\nBBX {2}\nBITMAP\n{3}ENDCHAR\n", code,
                       advance, box, rows);
}

Image sheet_of(const Lines& rows, Rgba paper, Rgba ink) {
    Image image(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    for (int y = 0; y < image.height; ++y) {
        std::ranges::transform(rows[y], &image.at(0, y), [&](char pixel) { return pixel == '#' ? ink : paper; });
    }
    return image;
}

// H, i and j in cells of 4×8, and then an empty one.
const Lines sheet_rows = {"........", "#.#.....", "#.#..#..", "###.....", "#.#..#..", "#.#..#..",
                          "........", "........", "........", "..#.....", "........", "..#.....",
                          "..#.....", "..#.....", "..#.....", ".#......"};
const Lines hi_j = {"..........", "#.#......#", "#.#.#.....", "###......#",
                    "#.#.#....#", "#.#.#....#", ".........#", "........#."};

}  // namespace

TEST_CASE("a BDF font is drawn as its file says, however that was saved", "[bitmap]") {
    const std::string charset = GENERATE("CHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\n",
                                         "CHARSET_REGISTRY \"FontSpecific\"\nCHARSET_ENCODING \"0\"\n", "A 1\nB 1\n");
    auto bdf =
        "STARTFONT 2.1\nFONT tiny\nSIZE 8 72 72\nFONTBOUNDINGBOX 4 8 0 -2\nSTARTPROPERTIES 4\nFONT_ASCENT 6\n"
        "FONT_DESCENT 2\n" +
        charset + "ENDPROPERTIES\nCHARS 4\n" + bdf_glyph(' ', 2, "0 0 0 0", "") +
        bdf_glyph('H', 4, "3 5 0 0", "A0\nA0\nE0\nA0\nA0\n") + bdf_glyph('i', 2, "1 4 0 0", "80\n00\n80\n80\n") +
        bdf_glyph('j', 3, "2 7 0 -2", "40\n00\n40\n40\n40\n40\n80\n") + "ENDFONT\n";
    if (GENERATE(false, true)) {
        for (auto at = bdf.find('\n'); at != std::string::npos; at = bdf.find('\n', at + 2)) {
            bdf.insert(at, "\r");
        }
        bdf.insert(0, "\uFEFF");
    }
    const TempDir folder;
    write_file(folder.path() / "tiny.bdf", bdf);
    CHECK(drawn_with(folder.path() / "tiny.bdf", "Hi j") == hi_j);
}

TEST_CASE("Terminus has the same pixels as PCF in any encoding and as OTB", "[bitmap]") {
    const std::string pcf = "/usr/share/fonts/X11/misc/ter-u12n_";
    const auto [encoding, words] = GENERATE(table<std::string, std::string>(
        {{"unicode", "Żółw Ёж"}, {"iso-8859-2", "Żółty koń"}, {"koi8-r", "Ёжик жив"}, {"cp1251", "Ёжик жив"}}));
    const auto rows = drawn_with(pcf + encoding + ".pcf.gz", words, 12);
    CHECK(rows == drawn_with("/usr/share/fonts/opentype/terminus/terminus-normal.otb", words, 12));
    // Its cells are 6 px wide, and a glyph's ink ends a pixel short of that.
    CHECK(std::ssize(rows[0]) == 6 * count_characters(words) - 1);
}

TEST_CASE("a PNG sheet is a font, on any paper", "[bitmap]") {
    const auto [paper, ink] = GENERATE(table<Rgba, Rgba>({{{255, 255, 255, 255}, {0, 0, 0, 255}},
                                                          {{0, 0, 0, 0}, {0, 0, 0, 255}},
                                                          {{255, 0, 255, 255}, {255, 255, 255, 255}}}));
    const TempDir folder;
    write_file(folder.path() / "tiny.png", encode_png(sheet_of(sheet_rows, paper, ink)));
    write_file(folder.path() / "tiny.txt", GENERATE("Hi\nj", "\uFEFFHi\r\nj \r\n\r\n"));
    CHECK(drawn_with(folder.path() / "tiny.png", "Hi j") == hi_j);
}

TEST_CASE("a list that does not match its sheet is an error at its place", "[bitmap]") {
    const auto [list, place, said] = GENERATE(table<std::string, std::string, std::string>({
        {"", "a.txt", "missing or empty"},
        {"Hij", "a.txt", "not 3×1 equal cells"},
        {"H\nj ", "a.txt:1:2", "has ink, but no character"},
        {"Hi\njk", "a.txt:2:2", "is empty, but listed as k"},
        {"Hi\nH", "a.txt:2:1", "H is listed twice"},
    }));
    Findings findings;
    const NamedBytes png{"a.png", encode_png(sheet_of(sheet_rows, {}, {0, 0, 0, 255}))};
    CHECK(open_sheet(png, {"a.txt", list}, findings) == nullptr);
    REQUIRE(findings.list().size() == 1);
    CHECK(to_string(findings.list()[0].where) == place);
    CHECK_THAT(findings.list()[0].message, Contains(said));
}
