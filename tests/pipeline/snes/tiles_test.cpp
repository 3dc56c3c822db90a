#include <catch2/catch.hpp>
#include <random>

#include "pipeline/snes/tiles/background.hpp"
#include "pipeline/snes/tiles/packing.hpp"

using namespace xq;
using namespace xq::tiles;

namespace {

/// Each tile takes some of the colours of one of the hidden palettes, which overlap.
Image random_picture(std::mt19937& random, int palette_count) {
    std::vector<Palette> palettes(palette_count);
    for (Palette& palette : palettes) {
        while (palette.size() < palette_colours) {
            palette.push_back(static_cast<int>(random() % 50 * 613));
        }
    }
    Image image(static_cast<int>(random() % 12 + 1) * tile_size, static_cast<int>(random() % 12 + 1) * tile_size);
    for (int y = 0; y < image.height; y += tile_size) {
        for (int x = 0; x < image.width; x += tile_size) {
            Tile tile{};
            const auto first = random() % 16;
            const auto count = random() % 12 + 1;
            std::generate(tile.begin(), tile.end(), [&] { return (first + random() % count) % 16; });
            paste_tile(image, x, y, tile, palettes[random() % palettes.size()]);
        }
    }
    return image;
}

}  // namespace

TEST_CASE("a tile's planes lie as the console reads them", "[tiles]") {
    Tile tile{};
    tile[0] = 0b0101;
    tile[63] = 0b1010;
    std::string expected(tile_bytes, '\0');
    expected[0] = expected[16] = '\x80';
    expected[15] = expected[31] = '\x01';
    CHECK(encode_tile(tile) == expected);
}

TEST_CASE("a picture survives the trip to tiles and back", "[tiles]") {
    std::mt19937 random(3);
    for (int round = 0; round < 60; ++round) {
        CAPTURE(round);
        const int palette_count = round % 4 + 1;
        const Image image = random_picture(random, palette_count);
        const PaletteFit fit = fit_exactly(count_cell_colours(image), palette_count, 20'000);
        REQUIRE(fit.misfit < 0);
        const bool is_same = to_image(decode_background(encode_background(make_background(image, fit, 1024)))) == image;
        REQUIRE(is_same);
    }
}

TEST_CASE("a tile and its three mirror images are stored once", "[tiles]") {
    Image image(16, 16);
    for (const int x : {1, 14}) {
        for (const int y : {2, 13}) {
            image.at(x, y) = from_bgr15(31);
        }
    }
    const Background background = make_background(image, fit_exactly(count_cell_colours(image), 1, 10), 1024);
    CHECK(background.tiles.size() == 1);
    CHECK(background.map.pixels == std::vector{0, map_flip_x, map_flip_y, map_flip_x | map_flip_y});
}

TEST_CASE("a crowded picture loses the colour that is missed least", "[tiles]") {
    ColourCounts tile;
    for (int red = 0; red < 2 * palette_colours; red += 2) {
        tile.emplace_back(red, red == 0 ? 2 : 4);
    }
    tile.emplace_back(31 << 10, 1);
    CHECK(fit_exactly({tile}, 1, 10).misfit == 0);
    const Palette palette = fit_nearly({tile}, 1).palettes.at(0);
    CHECK(palette.size() == palette_colours);
    CHECK(std::count(palette.begin(), palette.end(), 0) == 0);
}

TEST_CASE("a block packed against a like one is small, and unpacks whole", "[tiles]") {
    std::mt19937 random(4);
    std::string first(1000, '\0');
    std::generate(first.begin(), first.end(), [&] { return static_cast<char>(random()); });
    std::string second = first;
    second[500] ^= 1;
    const std::string packed = pack(second, first);
    CHECK(packed.size() < 50);
    std::string_view rest = packed;
    CHECK(unpack(rest, first) == second);
    CHECK(rest.empty());
}
