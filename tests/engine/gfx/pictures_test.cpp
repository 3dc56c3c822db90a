// The engine's graphics routines in the emulator, compared pixel for pixel with what the gallery shows.
#include <catch2/catch.hpp>
#include <random>

#include "pipeline/base/bytes.hpp"
#include "pipeline/game/art/discs.hpp"
#include "pipeline/game/cast.hpp"
#include "pipeline/game/diagrams/diagrams.hpp"
#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/link/link.hpp"
#include "pipeline/snes/pictures/formats.hpp"
#include "pipeline/snes/tiles/background.hpp"
#include "tests/support/art/shipped_art.hpp"
#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/environment.hpp"

using namespace xq;

namespace {

constexpr int portrait_mirrored = 0x4000;
constexpr int drawn_discs = art::back_disc + art::plain_discs.size();

const StageOutput& test_diagrams() {
    static const StageOutput output = [] {
        Findings findings;
        return build_diagrams({test::parse_diagram("{rows: ['C ? po'], arrows: [[1, 1, 3, 1]]}", findings)},
                              art::Folder(test::art_files()), test::patterned_glyph);
    }();
    return output;
}

/// The system, the graphics routines and the discs, with the easel as their only scene.
const host::Cartridge& easel_cartridge() {
    static const host::Cartridge cartridge = [] {
        Findings findings;
        Files engine = read_engine(test::source_dir(), findings);
        std::erase_if(engine, [](const NamedBytes& file) {
            return !file.name.starts_with("rom/") && !file.name.starts_with("engine/system/") &&
                   !file.name.starts_with("engine/gfx/") && !file.name.starts_with("engine/games/board/disc") &&
                   file.name != "engine/games/board/tiles.inc";
        });
        engine.push_back({"engine/easel.s", read_file(test::source_dir() / "tests/engine/gfx/easel.s").value()});
        StageOutput generated = test::shipped_art().output;
        generated.append(test_diagrams());
        Files portraits;
        for (const auto& piece : piece_names) {
            portraits.push_back({art::portrait_blob(piece)});
        }
        generated.assembly.push_back({"art_portraits.s", art::address_table("all_portraits", portraits)});
        Cache cache;
        const LinkedRom linked = link_rom(engine, generated, cache);
        for (const Finding& finding : linked.findings.list()) {
            FAIL(to_string(finding.where) << ": " << finding.message);
        }
        return host::Cartridge{linked.rom, host::Symbols(linked.symbols)};
    }();
    return cartridge;
}

struct Call {
    std::string routine;
    int a = 0;
    int x = 0;
    int y = 0;
};

const Image& gallery(const std::string& name) {
    return test::picture_named(test::shipped_art(), name).image;
}

int number_of(std::string_view prefix, std::string_view name) {
    return easel_cartridge().symbols.at(constant_name(prefix, name));
}

class Easel {
public:
    explicit Easel(host::Core core = host::Core::balanced) : console_(easel_cartridge(), core) {}

    /// Gives the frames that the calls took.
    long call(const std::vector<Call>& calls) {
        console_.set_bytes("calls_once", encode(calls));
        console_.set_word("calls_waiting", 1);
        const long start = console_.frames_run();
        REQUIRE(console_.run_until([&] { return console_.word("calls_waiting") == 0; }, 300));
        return console_.frames_run() - start;
    }

    void call_each_frame(const std::vector<Call>& calls) { console_.set_bytes("calls_each_frame", encode(calls)); }

    Image start_on(const std::string& backdrop) {
        call({{"fade_out"}, {"load_backdrop", number_of("BACKDROP", backdrop)}, {"fade_in"}});
        test::settle(console_);
        return gallery(backdrop);
    }

    void require_screen(const Image& expected) {
        REQUIRE(console_.run_until([&] { return console_.word("vram_pending") == 0; }, 60));
        console_.run(3);
        const Image shown = console_.screenshot();
        REQUIRE(shown.pixels.size() == expected.pixels.size());
        const auto pixel = std::mismatch(shown.pixels.begin(), shown.pixels.end(), expected.pixels.begin()).first -
                           shown.pixels.begin();
        if (shown != expected) {
            test::save_screenshot(console_, "art-mismatch");
        }
        INFO("the first wrong pixel is at x " << pixel % shown.width << ", y " << pixel / shown.width);
        REQUIRE(pixel == std::ssize(shown.pixels));
    }

    host::Console& console() { return console_; }

private:
    [[nodiscard]] std::string encode(const std::vector<Call>& calls) const {
        std::string bytes;
        for (const Call& call : calls) {
            const int address = console_.symbol(call.routine);
            for (const int word : {address, address >> 16, call.a, call.x, call.y}) {
                put_u16(bytes, word);
            }
        }
        return bytes + std::string(4, '\0');
    }

    host::Console console_;
};

Image mirrored(Image image) {
    for (int y = 0; y < image.height; ++y) {
        std::reverse(&image.at(0, y), &image.at(0, y) + image.width);
    }
    return image;
}

}  // namespace

TEST_CASE("the emulator shows each backdrop as the gallery does", "[emulator]") {
    Easel easel;
    for (const std::string& name : test::shipped_art().backdrops) {
        CAPTURE(name);
        easel.require_screen(easel.start_on(name));
    }
}

TEST_CASE("the emulator shows each inset and a diagram, while the screen stays on", "[emulator]") {
    Easel easel(host::Core::accuracy);
    Image title = easel.start_on("title");
    easel.call_each_frame({{"draw_sprite", number_of("SPRITE", "star"), 200, 200}});
    art::paste(title, gallery("star"), 192, 192);
    const auto over_title = [&](const Image& picture, int top) {
        Image expected = title;
        art::paste(expected, picture, 16, top);
        return expected;
    };
    for (const std::string& name : test::shipped_art().card_pictures) {
        CAPTURE(name);
        easel.call({{"show_picture", number_of("PICTURE", name), 16, 64}});
        easel.require_screen(over_title(gallery(name), 64));
    }
    REQUIRE(test_diagrams().blobs.at(0).bytes != test_diagrams().blobs.at(1).bytes);
    for (const int set : {1, 0}) {
        easel.console().set_word("art_set", set);
        easel.call({{"show_picture", diagram_picture_number(0), 16, 64}});
        easel.require_screen(
            over_title(tiles::to_image(tiles::decode_background(test_diagrams().blobs.at(set).bytes)), 64));
    }

    easel.call({{"maps_clear"}, {"show_picture", number_of("PICTURE", "logo"), 16, 24}});
    easel.require_screen(over_title(gallery("logo"), 24));
}

TEST_CASE("the emulator shows every disc of both sets, side by side, as the gallery does", "[emulator]") {
    Easel easel;
    const Image table = easel.start_on("mahjong");
    for (const auto set : {art::DiscSet::characters, art::DiscSet::pictures}) {
        easel.console().set_word("art_set", static_cast<int>(set));
        for (const art::DiscSize& size : art::disc_sizes) {
            CAPTURE(size.name);
            Image expected = table;
            std::vector<Call> calls = {{"clear_discs"}};
            for (int disc = 0; disc < drawn_discs; ++disc) {
                const int x = 256 - (disc % 9 + 1) * size.pixels;
                const int y = 224 - (disc / 9 + 1) * size.pixels;
                calls.push_back({"place_disc", number_of("DISC", size.name) + disc, x, y});
                art::paste(expected, gallery(art::disc_name(size, disc, set)), x, y);
            }
            easel.call(calls);
            easel.require_screen(expected);
        }
    }
}

TEST_CASE("32 discs that move about the xiangqi board leave no trace and never run out of tiles", "[emulator]") {
    Easel easel;
    const Image board = easel.start_on("xiangqi");
    const art::DiscSize& size = art::disc_sizes[1];
    const auto x_of = [](int point) { return 4 + point % 9 * 20; };
    const auto y_of = [](int point) { return 12 + point / 9 * 20; };
    std::vector<int> points(90, drawn_discs);
    for (int piece = 0; piece < 32; ++piece) {
        points[piece] = piece % 14;
    }
    std::mt19937 random(6);
    for (int round = 0; round < 6; ++round) {
        std::vector<Call> calls;
        const auto place = [&](int point) {
            calls.push_back({"place_disc", number_of("DISC", size.name) + points[point], x_of(point), y_of(point)});
        };
        for (int point = 0; round == 0 && point < 32; ++point) {
            place(point);
        }
        for (int move = 0; move < 60; ++move) {
            const int from = static_cast<int>(random() % 90);
            const int to = static_cast<int>(random() % 90);
            std::swap(points[from], points[to]);
            place(from);
            place(to);
        }
        easel.call(calls);
        Image expected = board;
        for (int point = 0; point < 90; ++point) {
            if (points[point] != drawn_discs) {
                art::paste(expected, gallery(art::disc_name(size, points[point], art::DiscSet::characters)),
                           x_of(point), y_of(point));
            }
        }
        easel.require_screen(expected);
    }
}

TEST_CASE("the emulator shows all seventy portraits, mirrored or not, as the gallery does", "[emulator]") {
    Easel easel;
    const Image table = easel.start_on("table");
    for (int first = 0; first < 70; first += 4) {
        CAPTURE(first);
        Image expected = table;
        std::vector<Call> loads;
        std::vector<Call> draws;
        for (int slot = 0; slot < 4; ++slot) {
            const int piece = (first + slot) / 5 % 14;
            const int face = (first + slot) % 5;
            const Image& portrait =
                gallery("portrait-" + std::string(piece_names[piece]) + "-" + std::string(face_names[face]));
            const bool is_mirrored = (first / 4 + slot) % 2 == 1;
            loads.push_back({"load_portrait", piece, slot, face});
            draws.push_back({"draw_portrait", slot + (is_mirrored ? portrait_mirrored : 0), slot * 75 - 9, 51});
            art::paste(expected, is_mirrored ? mirrored(portrait) : portrait, slot * 75 - 9, 51);
        }
        easel.call_each_frame(draws);
        easel.call(loads);
        easel.require_screen(expected);
    }
}

TEST_CASE("the emulator shows every sprite, and discs as sprites, as the gallery does", "[emulator]") {
    Easel easel;
    Image expected = easel.start_on("table");
    std::vector<Call> draws;
    for (const art::Picture& picture : test::shipped_art().pictures) {
        if (picture.kind == art::Kind::sprite) {
            const int x = 17 + static_cast<int>(draws.size() % 7) * 35;
            const int y = 16 + static_cast<int>(draws.size() / 7) * 32;
            draws.push_back({"draw_sprite", number_of("SPRITE", picture.name), x, y});
            art::paste(expected, picture.image, x - picture.image.width / 2, y - picture.image.height / 2);
        }
    }
    easel.call_each_frame(draws);
    easel.require_screen(expected);

    draws.clear();
    expected = gallery("table");
    for (int slot = 0; slot < 4; ++slot) {
        const art::DiscSize& size = art::disc_sizes[(slot + 2) % 3];
        easel.call({{"load_disc_sprite", number_of("DISC", size.name) + slot * 4, slot}});
        draws.push_back({"draw_disc_sprite", slot, 3 + slot * 33, 193});
        art::paste(expected, gallery(art::disc_name(size, slot * 4, art::DiscSet::characters)), 3 + slot * 33, 193);
    }
    easel.call_each_frame(draws);
    easel.require_screen(expected);
}

TEST_CASE("moving a disc or changing a portrait costs no frame", "[emulator]") {
    Easel easel;
    easel.start_on("banqi");
    const int large = number_of("DISC", "large");
    const int lag = easel.console().word("lag_frames");
    easel.call({{"place_disc", large + 4, 44, 84}});
    easel.console().run(2);
    easel.call({{"place_disc", large + drawn_discs, 44, 84}, {"load_disc_sprite", large + 4, 0}});
    easel.console().run(2);
    CHECK(easel.console().word("lag_frames") == lag);
    for (int piece = 0; piece < 14; ++piece) {
        easel.call({{"load_portrait", piece, 0, 2}});
        easel.console().run(2);
    }
    CHECK(easel.console().word("lag_frames") == lag);
}

TEST_CASE("a backdrop loads in under a third of a second", "[emulator]") {
    Easel easel;
    for (const std::string& name : test::shipped_art().backdrops) {
        CAPTURE(name);
        CHECK(easel.call({{"load_backdrop", number_of("BACKDROP", name)}}) < 20);
    }
}
