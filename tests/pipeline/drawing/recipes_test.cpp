#include <catch2/catch.hpp>
#include <random>

#include "pipeline/drawing/painter.hpp"
#include "pipeline/snes/pictures/catalogue.hpp"
#include "tests/support/art/shipped_art.hpp"

using namespace xq;

namespace {

using Rows = std::vector<std::string>;

/// The steps start on line 4. The ramp's levels are 8 apart in red, so that a pixel can be read back as its level.
Rows drawn(const std::string& steps, int width, int height, Findings& findings) {
    const Files files = {
        {"art/a.yaml", "colours: {c: ['#000000', '#080000', '#100000', '#180000']}\nparts:\n  main:\n" + steps}};
    const art::Catalogue catalogue = art::read_catalogue(files, findings);
    if (!catalogue.library.parts.contains("main")) {
        return {};
    }
    const Image image = recipes::draw(catalogue.library.parts.at("main"), {width, height}, catalogue.library,
                                      test::patterned_glyph, findings);
    Rows rows(height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            rows[y] += image.at(x, y).a == 0 ? '.' : static_cast<char>('0' + image.at(x, y).r / 8);
        }
    }
    return rows;
}

void check_drawing(const std::string& steps, const Rows& expected) {
    Findings findings;
    CHECK(drawn(steps, static_cast<int>(expected[0].size()), static_cast<int>(expected.size()), findings) == expected);
    CHECK(findings.empty());
}

}  // namespace

TEST_CASE("a shape is lit from the top left and outlined", "[recipes]") {
    check_drawing("  - {rect: 1 1 4 3, ink: c.2, light: 1, shade: 1, edge: c.0}",
                  {".0000.", "033310", "032210", "011110", ".0000."});
}

TEST_CASE("a line inside a path cuts a hole", "[recipes]") {
    check_drawing("  - {path: M0 0 H3 V3 H0 Z m1 1 h1 v1 h-1 z, ink: c.1}", {"111", "1.1", "111"});
}

TEST_CASE("a thin line keeps its corners and has no doubled pixels", "[recipes]") {
    check_drawing("  - {line: M0 0 H2 V2 M3 0 Q6 0 6 3, ink: c.1}", {"11111..", "..1..1.", "..1...1", "......1"});
}

TEST_CASE("pixel rows are keyed, mirrored and repeated", "[recipes]") {
    check_drawing("  - {pixels: [ab, .a], ink: c.1, key: {b: c.3}, mirror: 3, repeat: 2 0 2}",
                  {"13..31", ".1..1.", "13..31", ".1..1."});
}

TEST_CASE("a part takes its colours from variables, and is placed and scaled", "[recipes]") {
    check_drawing(
        "  - {use: dot, with: {level: 1}}\n  - {use: dot, with: {level: 3}, at: 2 0, scale: 2}\n"
        "  dot: [{rect: 0 0 1 1, ink: c.$level}]",
        {"1.33", "..33"});
}

TEST_CASE("tone shifts what is there, and inside keeps to the last shape without its outline", "[recipes]") {
    check_drawing("  - {rect: 1 0 2 2, ink: c.1, edge: c.0}\n  - {rect: 0 1 5 1, tone: 2, inside: true}",
                  {"0110.", "0330."});
}

TEST_CASE("a fade runs along the ramp, and is dithered between levels", "[recipes]") {
    check_drawing("  - {rect: 0 0 6 1, ink: c.0, fade: 0 0 6 0 3, dither: 0}", {"011223"});
    check_drawing("  - {rect: 0 0 4 2, ink: c.1, tone: 0.5, dither: 1}", {"1212", "2121"});
}

TEST_CASE("a shape and its mirror image cover matching pixels", "[recipes]") {
    std::mt19937 random(1);
    const auto half = [&] { return std::to_string(static_cast<double>(random() % 24 + 2) / 2); };
    for (int round = 0; round < 100; ++round) {
        const std::string steps =
            "  - {path: M" + half() + " 0 L" + half() + " " + half() + " L" + half() + " 16, ink: c.1, mirror: 8}";
        CAPTURE(steps);
        Findings findings;
        for (const std::string& row : drawn(steps, 16, 16, findings)) {
            REQUIRE(row == std::string(row.rbegin(), row.rend()));
        }
    }
}

TEST_CASE("a faulty step is reported once, with its line and a fix", "[recipes]") {
    const auto [step, kind, hint] = GENERATE(table<std::string, std::string, std::string>({
        {"{rect: 0 0 1, ink: c}", "recipe", "x y width height [radius]"},
        {"{oval: 0 0 nan, ink: c}", "recipe", "from -2000 to 2000"},
        {"{path: M0 0 L1, ink: c}", "recipe", "as in SVG"},
        {"{path: L1 1, ink: c}", "recipe", "start with M"},
        {"{rect: 0 0 1 1, oval: 0 0 1}", "recipe", "exactly one"},
        {"{rect: 0 0 1 1, ink: c.4, repeat: 9 1 1}", "recipe", "from 0 to 3"},
        {"{rect: 0 0 1 1, ink: cc}", "unknown-colour", "\"c\""},
        {"{rect: 0 0 1 1, ink: $side}", "unknown-colour", "with:"},
        {"{rect: 0 0 1 1, repeat: [100 1 0, 100 0 1]}", "recipe", "1024 times"},
        {"{use: mian}", "unknown-part", "\"main\""},
        {"{use: main, repeat: 9 1 1}", "recipe", "uses itself"},
        {"{draw: [{draw: [{oval: 4 4 9, ink: c, repeat: 999 0 0}], repeat: 999 0 0}], repeat: 999 0 0}", "recipe",
         "too much"},
        {"{pixels: [ab], key: {a: c}}", "recipe", "key:"},
        {"{glyph: A, ink: c}", "missing-glyph", "pixels:"},
    }));
    CAPTURE(step);
    Findings findings;
    drawn("  - " + step, 8, 8, findings);
    REQUIRE(findings.list().size() == 1);
    const Finding& finding = findings.list().front();
    CHECK(finding.kind == kind);
    CHECK(finding.where.line == 4);
    CHECK_THAT(finding.message + finding.fix, Catch::Contains(hint));
}

TEST_CASE("steps with wild numbers are drawn or refused at their line", "[recipes]") {
    std::mt19937 random(2);
    const auto fill_in = [&](std::string text) {
        const std::array numbers = {"0", "1", "-1", "0.001", "7.5", "2000", "-2000", "360"};
        for (auto at = text.find('%'); at != std::string::npos; at = text.find('%')) {
            text.replace(at, 1, numbers[random() % numbers.size()]);
        }
        return text;
    };
    const std::array shapes = {
        "rect: % % % % %", "oval: % % % %", "path: M% % c% % % % % % z", "line: M% % Q% % % %", "pixels: [a.a, .a]",
        "glyph: 馬",       "use: main"};
    const std::array options = {"width: % %",      "scale: % %",   "at: % %",    "mirror: %",     "fade: % % % % %",
                                "glow: % % % % %", "grain: % % %", "shade: % %", "repeat: % % %", "turn: %"};
    for (int round = 0; round < 400; ++round) {
        std::string step = std::string("  - {ink: c, edge: c.0, ") + shapes[random() % shapes.size()];
        for (const char* option : options) {
            step += random() % 3 == 0 ? std::string(", ") + option : "";
        }
        step = fill_in(step.append("}"));
        CAPTURE(step);
        Findings findings;
        REQUIRE(drawn(step, 16, 16, findings).size() == 16);
        for (const Finding& finding : findings.list()) {
            REQUIRE(finding.where.line == 4);
        }
    }
}
