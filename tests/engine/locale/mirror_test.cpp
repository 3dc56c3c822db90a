// The shipped screens as values, mirrored.
#include <catch2/catch.hpp>
#include <set>

#include "pipeline/project/loaded_text.hpp"
#include "pipeline/snes/link/link.hpp"
#include "pipeline/text/load/mirror.hpp"
#include "pipeline/text/load/screen_geometry.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {
namespace {

const BoxSet& shipped_boxes() {
    static const auto text = load_text(read_text_files(source_dir()));
    return text.project.boxes;
}

}  // namespace

TEST_CASE("mirrored, the shipped screens have room for everything, and their boards have not moved") {
    const BoxSet& usual = shipped_boxes();
    const BoxSet turned = mirrored(usual);
    Findings clashes;
    check_clashes(turned, clashes);
    for (const Finding& clash : clashes.list()) {
        FAIL_CHECK(clash.message);
    }
    const BoxSet back = mirrored(turned);
    int boards = 0;
    for (std::size_t i = 0; i < usual.figures.size(); ++i) {
        const Figure& figure = usual.figures[i];
        const Rect area = figure_area(usual, figure);
        const Rect other = figure_area(turned, turned.figures[i]);
        CAPTURE(usual.screens[figure.screen].name, figure.name);
        CHECK(figure_area(back, back.figures[i]) == area);
        if (const auto& screen = usual.screens[figure.screen].name; screen == "hall" || screen == "ladder") {
            CHECK(other == Rect{256 - area.right, area.top, 256 - area.left, area.bottom});
        } else if (figure.is_fixed || figure.look.kind == Look::Kind::pieces) {
            CHECK(other == area);
            ++boards;
        }
    }
    CHECK(boards > 0);
}

TEST_CASE("a board stays even if its screen is told to mirror whole") {
    BoxSet usual = shipped_boxes();
    for (Screen& screen : usual.screens) {
        screen.mirror = Mirror::all;
    }
    const BoxSet turned = mirrored(usual);
    for (std::size_t i = 0; i < usual.figures.size(); ++i) {
        const Figure& figure = usual.figures[i];
        if (figure.is_fixed && usual.screens[figure.screen].name != "ladder") {
            CAPTURE(usual.screens[figure.screen].name, figure.name);
            CHECK(turned.figures[i].x == figure.x);
        }
    }
}

TEST_CASE("the engine takes no constant for the place of something that is mirrored") {
    const BoxSet& usual = shipped_boxes();
    const BoxSet turned = mirrored(usual);
    std::set<std::string> moving;
    for (const Slot& slot : turned.slots) {
        if (slot.mirrored) {
            moving.insert(constant_name("SLOT", usual.screens[slot.screen].name + "-" + usual.boxes[slot.box].name));
        }
    }
    for (std::size_t i = 0; i < usual.figures.size(); ++i) {
        const Figure& figure = usual.figures[i];
        if (figure_area(usual, figure) != figure_area(turned, turned.figures[i])) {
            moving.insert(constant_name("FIGURE", usual.screens[figure.screen].name + "-" + figure.name));
        }
    }
    REQUIRE(moving.contains("SLOT_HALL_HALL_ITEM"));
    Findings findings;
    for (const NamedBytes& file : read_engine(source_dir(), findings)) {
        for (const auto& name : moving) {
            if (file.bytes.find(name + "_X") != std::string::npos) {
                FAIL_CHECK(file.name << " uses " << name << "_X: ask figure_locate or text_locate");
            }
        }
    }
}

TEST_CASE("a menu that reads left and right by itself asks which way the screen runs") {
    Findings findings;
    for (const auto& [name, code] : read_engine(source_dir(), findings)) {
        const auto has = [&code = code](const char* word) { return code.find(word) != std::string::npos; };
        const bool is_menu = (name.starts_with("engine/scenes/") && !name.starts_with("engine/scenes/proof/")) ||
                             name.starts_with("engine/games/shell/");
        if (is_menu && has("BUTTON_LEFT") && !has("mirror_buttons") && !has("language_turn")) {
            FAIL_CHECK(name << " reads left and right without mirror_buttons");
        }
    }
}

}  // namespace xq::test
