#include <catch2/catch.hpp>

#include "pipeline/game/art/discs.hpp"
#include "pipeline/game/diagrams/diagrams.hpp"
#include "tests/support/art/shipped_art.hpp"

using namespace xq;

namespace {

Image diagram_image(const std::string& text, art::DiscSet set = art::DiscSet::characters) {
    Findings findings;
    static const art::Catalogue catalogue = art::read_catalogue(test::art_files(), findings);
    Image image =
        diagrams::draw_diagram(test::parse_diagram(text, findings), catalogue, test::patterned_glyph, findings)
            .at(static_cast<std::size_t>(set));
    CHECK(findings.empty());
    return image;
}

bool shows_disc(const Image& image, std::string_view disc, int left, int top) {
    Image with_disc = image;
    art::paste(with_disc, test::picture_named(test::shipped_art(), disc).image, left, top);
    return with_disc == image;
}

}  // namespace

TEST_CASE("a diagram is also drawn with the picture pieces") {
    const std::string horse = "{board: table, rows: ['N']}";
    const auto has = [&](art::DiscSet set, std::string_view disc) {
        const Image image = diagram_image(horse, set);
        const int corner = (art::card_size - 28) / 2;
        return shows_disc(image, disc, corner, corner);
    };
    CHECK(has(art::DiscSet::characters, "disc-large-red-horse"));
    CHECK(has(art::DiscSet::pictures, "disc-large-red-horse-picture"));
    CHECK_FALSE(has(art::DiscSet::pictures, "disc-large-red-horse"));
}

TEST_CASE("a diagram shows each piece in its cell, as large as there is room for", "[diagrams]") {
    const Image few = diagram_image("{board: banqi, rows: ['N .', '. ?']}");
    CHECK(shows_disc(few, "disc-large-red-horse", 20, 20));
    CHECK(shows_disc(few, "disc-large-back", 49, 49));
    CHECK_FALSE(shows_disc(few, "disc-large-back", 49, 20));
    CHECK(shows_disc(diagram_image("rows: ['. . c . .']"), "disc-medium-black-cannon", 38, 38));
}

TEST_CASE("the river lies where the diagram's corner puts it", "[diagrams]") {
    const auto colour_between_points = [](const std::string& corner) {
        return to_bgr15(diagram_image("{at: " + corner + ", rows: ['. .', '. .']}").at(47, 47));
    };
    CHECK(colour_between_points("a4") != colour_between_points("a3"));
    CHECK(colour_between_points("a5") == colour_between_points("a3"));
}

TEST_CASE("every mark and arrow changes both the picture and its key", "[diagrams]") {
    std::vector<std::pair<std::string, Image>> seen;
    for (const std::string rest :
         {"'P . p']", "'P o p']", "'P x p']", "'P . po']", "'P . px']", "'P > p']", "'P + p']", "'P = p']",
          "'P . p'], arrows: [[1, 1, 3, 1]]", "'P . p'], arrows: [[3, 1, 1, 1]]"}) {
        CAPTURE(rest);
        const std::string text = "{board: table, rows: [" + rest + "}";
        Findings findings;
        const std::pair entry(test::parse_diagram(text, findings).key(), diagram_image(text));
        CHECK(std::none_of(seen.begin(), seen.end(), [&](const auto& other) {
            return other.first == entry.first || other.second == entry.second;
        }));
        seen.push_back(entry);
    }
}

TEST_CASE("a faulty diagram is reported at its line, and can still be built", "[diagrams]") {
    const auto [text, line, words] = GENERATE(table<std::string, int, std::string>({
        {"rows:\n- 'K .'\n- 'Q .'", 3, "\"Q\" is not a cell"},
        {"rows:\n- 'K > k'", 2, "\">\" is not a cell"},
        {"rows:\n- 'K .'\n- 'k'", 3, "the first has 2"},
        {"rows:\n- '. . . . . . .'", 2, "wider than the picture"},
        {"board: banqi\nrows: []", 2, "has 0 rows"},
        {"rows: [K]\nat: j1", 2, "not a point"},
        {"rows: ['K .']\nat: i1", 2, "off the board"},
        {"rows: [K]\nboard: banqi\nat: a1", 3, "only a xiangqi diagram"},
        {"rows: ['K .']\narrows:\n- [1, 1, 3, 1]", 3, "does not join"},
        {"rows: ['K .']\narrows:\n- [1, 1, 1, 1]", 3, "does not join"},
    }));
    CAPTURE(text);
    Findings findings;
    const Diagram diagram = test::parse_diagram(text, findings);
    REQUIRE(findings.list().size() == 1);
    CHECK(findings.list()[0].where.line == line);
    CHECK_THAT(findings.list()[0].message, Catch::Contains(words));
    CHECK_FALSE(
        build_diagrams({diagram}, art::Folder(test::art_files()), test::patterned_glyph).blobs.at(0).bytes.empty());
}
