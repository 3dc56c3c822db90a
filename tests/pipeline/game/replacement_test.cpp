#include <fmt/core.h>
#include <png.h>

#include <catch2/catch.hpp>
#include <random>

#include "pipeline/snes/pictures/own_versions.hpp"
#include "tests/support/art/shipped_art.hpp"

using namespace xq;

namespace {

art::Artwork art_with(const Files& extra) {
    Files files = test::art_files();
    files.insert(files.end(), extra.begin(), extra.end());
    return art::make_artwork(art::Folder(files), test::patterned_glyph);
}

Image shipped_image(std::string_view name) {
    return test::picture_named(test::shipped_art(), name).image;
}

/// RGB or RGBA, in the forms that the pipeline itself never writes.
std::string write_png(const Image& image, int channels, int depth, int interlace) {
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp writer, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(data, data + size);
    };
    png_set_write_fn(png, &bytes, append, nullptr);
    png_set_IHDR(png, info, image.width, image.height, depth, channels == 4 ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB,
                 interlace, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    std::vector<png_byte> samples;
    for (const Rgba pixel : image.pixels) {
        const std::array values = {pixel.r, pixel.g, pixel.b, pixel.a};
        for (int channel = 0; channel < channels; ++channel) {
            samples.insert(samples.end(), depth / 8, values[channel]);
        }
    }
    std::vector<png_bytep> rows(image.height);
    for (int y = 0; y < image.height; ++y) {
        rows[y] = &samples[samples.size() / image.height * y];
    }
    png_set_rows(png, info, rows.data());
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

void paint_colours(Image& image, int left, int top, int first_colour, int count) {
    for (int i = 0; i < 64; ++i) {
        image.at(left + i % 8, top + i / 8) = from_bgr15(first_colour + i % count);
    }
}

void check_finding(const Findings& findings, const std::string& file, const std::string& kind,
                   const std::string& words) {
    CAPTURE(file);
    const auto& list = findings.list();
    const auto found = std::find_if(list.begin(), list.end(), [&](const Finding& f) { return f.where.file == file; });
    REQUIRE(found != list.end());
    CHECK(found->kind == kind);
    CHECK_THAT(found->message + " " + found->fix, Catch::Contains(words));
}

}  // namespace

TEST_CASE("a PNG of any kind replaces the picture of its name", "[png]") {
    const Image opaque = shipped_image("legend-board");
    const Image cut_out = shipped_image("portrait-red-horse-happy");
    Bitmap indices(16, 16);
    indices.at(3, 4) = 1;
    Image dot(16, 16);
    dot.at(3, 4) = from_bgr15(0x7FFF);
    const art::Artwork artwork = art_with({
        {"art/legend-qin.png", write_png(opaque, 3, 8, PNG_INTERLACE_NONE)},
        {"art/legend-han.png", write_png(opaque, 3, 16, PNG_INTERLACE_ADAM7)},
        {"art/mine/portrait-red-soldier-happy.png", write_png(cut_out, 4, 16, PNG_INTERLACE_NONE)},
        {"art/portrait-black-soldier-neutral.png", write_png(cut_out, 4, 8, PNG_INTERLACE_ADAM7)},
        {"art/tick.png", encode_png(indices, {Rgba{}, from_bgr15(0x7FFF)})},
    });
    CHECK(artwork.output.findings.empty());
    const auto shows = [&](std::string_view name, const Image& image) {
        return test::picture_named(artwork, name).image == image;
    };
    CHECK(shows("legend-qin", opaque));
    CHECK(shows("legend-han", opaque));
    CHECK(shows("portrait-red-soldier-happy", cut_out));
    CHECK(shows("portrait-black-soldier-neutral", cut_out));
    CHECK(shows("tick", dot));
}

TEST_CASE("every picture saved from the gallery is taken back unchanged", "[png]") {
    Files pngs;
    for (const art::Picture& picture : test::shipped_art().pictures) {
        pngs.push_back({"art/" + art::png_name(picture.name), encode_png(picture.image)});
    }
    const art::Artwork artwork = art_with(pngs);
    for (const Finding& finding : artwork.output.findings.list()) {
        FAIL_CHECK(finding.message);
    }
    for (const art::Picture& picture : artwork.pictures) {
        CAPTURE(picture.name);
        const bool is_same = picture.is_png && picture.image == shipped_image(picture.name);
        CHECK(is_same);
    }
}

TEST_CASE("every faulty PNG is reported in one run, with its file and tile", "[png]") {
    Image crowded_tile(96, 96);
    paint_colours(crowded_tile, 16, 40, 0, 16);
    Image three_palettes(96, 96);
    for (const int cell : {0, 1, 2}) {
        paint_colours(three_palettes, 8 * cell, 0, 12 * cell, 12);
    }
    Image noise(256, 224);
    std::mt19937 random(5);
    std::generate(noise.pixels.begin(), noise.pixels.end(), [&] { return from_bgr15(static_cast<int>(random() % 2)); });
    Image gaudy_face(48, 48);
    paint_colours(gaudy_face, 0, 0, 0, 10);
    paint_colours(gaudy_face, 24, 8, 10, 10);
    Image strange_disc = shipped_image("disc-medium-red-horse");
    paint_colours(strange_disc, 8, 8, 100, 4);

    const art::Artwork artwork = art_with({
        {"art/legend-qin.png", encode_png(crowded_tile)},
        {"art/legend-han.png", encode_png(three_palettes)},
        {"art/hall.png", encode_png(noise)},
        {"art/portrait-red-horse-happy.png", encode_png(gaudy_face)},
        {"art/disc-medium-red-horse.png", encode_png(strange_disc)},
        {"art/title.png", encode_png(Image(512, 448))},
        {"art/logo.png", encode_png(noise).substr(0, 100)},
        {"art/chapter-11.png", encode_png(noise)},
        {"art/old/hall.png", encode_png(noise)},
    });
    const Findings& findings = artwork.output.findings;
    check_finding(findings, "art/legend-qin.png", "too-many-colours", "x 16, y 40 of \"legend-qin\" has 16 colours");
    check_finding(findings, "art/legend-han.png", "too-many-colours", "x 16, y 0 of \"legend-han\" fits in none");
    check_finding(findings, "art/hall.png", "vram-full", "x 128, y 208 of \"hall\": it has room for 848");
    check_finding(findings, "art/portrait-red-horse-happy.png", "too-many-colours", "x 24, y 8");
    check_finding(findings, "art/disc-medium-red-horse.png", "too-many-colours", "x 8, y 8");
    check_finding(findings, "art/title.png", "picture-size", "is 512×448; \"title\" is 256×224");
    check_finding(findings, "art/logo.png", "png", "cannot be read");
    check_finding(findings, "art/chapter-11.png", "unknown-picture", "\"chapter-1\"");
    check_finding(findings, "art/old/hall.png", "duplicate-key", "art/hall.png");
    CHECK(findings.list().size() == 9);
}

TEST_CASE("faults in a list of pictures are reported at their files", "[art]") {
    const art::Artwork artwork = art_with({
        {"art/x1.yaml", "pictures: {hall: {kind: backdrop, draw: [{use: table}]}}"},
        {"art/x2.yaml", "pictures: {garden: {kind: backdrop}}"},
        {"art/x3.yaml", "pictures: {odd: {kind: sprite, size: [12, 8], draw: [{use: cup}]}}"},
        {"art/x5.yaml", "pictures: {wide: {kind: inset, size: [224, 224], draw: [{use: table}]}}"},
        {"art/x6.yaml", "colours: {mud: brown}"},
    });
    const Findings& findings = artwork.output.findings;
    check_finding(findings, "art/x1.yaml", "duplicate-key", "art/title.yaml:");
    check_finding(findings, "art/x2.yaml", "recipe", "art/garden.png");
    check_finding(findings, "art/x3.yaml", "picture-size", "multiple of 8");
    check_finding(findings, "art/x5.yaml", "vram-full", "room for 144");
    check_finding(findings, "art/x6.yaml", "recipe", "#rrggbb");
}

TEST_CASE("the sprites leave room for a project's own, and one that is flipped takes no more", "[art]") {
    const auto with_noise = [](int side, int count, bool flipped_copies) {
        const Image star = shipped_image("star");
        Files files = {{"art/x.yaml", "pictures:\n"}};
        std::mt19937 random(count);
        Image noise(side, side);
        for (int i = 0; i < count; ++i) {
            if (flipped_copies && i > 0) {
                std::ranges::reverse(noise.pixels);
            } else {
                std::ranges::generate(noise.pixels, [&] { return random() % 2 == 0 ? star.at(8, 8) : Rgba{}; });
            }
            files[0].bytes += fmt::format("  own-{0}: {{kind: sprite, size: [{1}, {1}]}}\n", i, side);
            files.push_back({fmt::format("art/own-{}.png", i), encode_png(noise)});
        }
        return art_with(files).output.findings;
    };
    // Release 1.0.0 left room for four of these, and its projects have to keep building.
    CHECK(with_noise(16, 4, false).empty());
    CHECK(with_noise(32, 20, true).empty());
    check_finding(with_noise(64, 4, false), "art/own-3.png", "vram-full", "the sprites share 256 tiles");
}

TEST_CASE("a file that cannot be parsed is the only finding, and a lost picture is named", "[art]") {
    CHECK(art_with({{"art/broken.yaml", "parts: [\n"}}).output.findings.list().size() == 1);
    Files files = test::art_files();
    std::erase_if(files, [](const NamedBytes& file) { return file.name == "art/windows.yaml"; });
    check_finding(art::make_artwork(art::Folder(files), test::patterned_glyph).output.findings, "art",
                  "missing-picture", "\"window-");
}
