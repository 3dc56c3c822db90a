#include <catch2/catch.hpp>
#include <set>

#include "pipeline/game/art/discs.hpp"
#include "pipeline/game/cast.hpp"
#include "tests/support/art/shipped_art.hpp"

using namespace xq;

namespace {

const Image& shipped(const std::string& name) {
    return test::picture_named(test::shipped_art(), name).image;
}

const Image& portrait(int piece, int face) {
    return shipped("portrait-" + std::string(piece_names[piece]) + "-" + std::string(face_names[face]));
}

int mean_brightness(const Image& image) {
    int sum = 0;
    int count = 0;
    for (const Rgba pixel : image.pixels) {
        sum += pixel.a == 0 ? 0 : (3 * pixel.r + 6 * pixel.g + pixel.b) / 10;
        count += pixel.a == 0 ? 0 : 1;
    }
    return sum / count;
}

}  // namespace

TEST_CASE("the project's art is clean, repeats to the byte, and is all in the gallery", "[art]") {
    Cache none;
    const StageOutput output = build_art(art::Folder(test::art_files()), test::patterned_glyph, "", none).output;
    for (const Finding& finding : output.findings.list()) {
        FAIL_CHECK(to_string(finding.where) << ": " << finding.message);
    }
    const bool is_same = output.blobs == test::shipped_art().output.blobs &&
                         output.assembly == test::shipped_art().output.assembly &&
                         output.includes == test::shipped_art().output.includes;
    CHECK(is_same);
    const std::string& gallery = output.gallery;
    for (const art::Picture& picture : test::shipped_art().pictures) {
        CAPTURE(picture.name);
        CHECK(gallery.find("alt=\"" + picture.name + "\"") != std::string::npos);
    }
}

TEST_CASE("a name's place among the backdrops or card pictures is its number in the engine", "[art]") {
    const StageOutput& output = test::shipped_art().output;
    const std::string constants = std::ranges::find(output.includes, "art", &Include::name)->text();
    const auto number_in = [](const std::vector<std::string>& names, const std::string& name) {
        return std::to_string(std::find(names.begin(), names.end(), name) - names.begin()) + "\n";
    };
    const auto insets = test::shipped_art().card_pictures;
    CHECK_THAT(constants,
               Catch::Contains("BACKDROP_CHAPTER_3 = " + number_in(test::shipped_art().backdrops, "chapter-3")));
    CHECK_THAT(constants, Catch::Contains("PICTURE_LEGEND_HAN = " + number_in(insets, "legend-han")));
    CHECK(std::count(insets.begin(), insets.end(), "logo") == 0);
}

TEST_CASE("all seventy portraits differ, and no two kinds have a like outline", "[art]") {
    std::set<std::vector<Rgba>> different;
    for (int piece = 0; piece < 14; ++piece) {
        for (int face = 0; face < 5; ++face) {
            different.insert(portrait(piece, face).pixels);
        }
    }
    CHECK(different.size() == 70);
    for (int a = 0; a < 7; ++a) {
        for (int b = 0; b < a; ++b) {
            int unlike = 0;
            for (std::size_t i = 0; i < portrait(a, 0).pixels.size(); ++i) {
                unlike += portrait(a, 0).pixels[i].a != portrait(b, 0).pixels[i].a ? 1 : 0;
            }
            CAPTURE(piece_names[a], piece_names[b]);
            CHECK(unlike > art::portrait_size * art::portrait_size / 8);
        }
    }
}

TEST_CASE("red's discs are lighter than black's, so they differ without colour", "[art]") {
    for (const art::DiscSize& size : art::disc_sizes) {
        for (int kind = 0; kind < 7; ++kind) {
            const auto corner_of_face = [&](int piece) {
                return shipped(art::disc_name(size, piece, art::DiscSet::pictures)).at(1, size.pixels / 2 - 1).g;
            };
            CAPTURE(size.name, kind);
            CHECK(corner_of_face(kind) > corner_of_face(kind + 7) + 64);
        }
    }
    CHECK(mean_brightness(shipped("disc-large-red-horse")) > mean_brightness(shipped("disc-large-black-horse")) + 64);
}
