// Plays the built cartridge by pad, and saves six of its screens, each in another language, as one picture.
#include <array>
#include <exception>
#include <iostream>

#include "pipeline/base/files.hpp"
#include "tests/cartridge_support/cartridge.hpp"

namespace xq {
namespace {

using host::Console;
namespace button = host::button;

constexpr int second = 60;

void press_and_wait(Console& console, int buttons, int frames) {
    console.press(buttons);
    console.run(frames);
}

void open(Console& console, std::string_view scene, host::Registers arguments = {}) {
    console.enter_scene(scene, arguments);
    console.run(2 * second);
}

// Closes the rules, takes the usual set-up, and follows the hints.
void play(Console& console, std::string_view scene, int turns) {
    open(console, scene);
    press_and_wait(console, button::b, 2 * second);
    press_and_wait(console, button::a, 6 * second);
    for (int turn = 0; turn < turns; ++turn) {
        press_and_wait(console, button::x, 3 * second);
        press_and_wait(console, button::a, 6 * second);
    }
}

void show_title(Console& /*console*/) {}

void show_xiangqi(Console& console) {
    play(console, "xiangqi_scene", 4);
    press_and_wait(console, button::x, 4 * second);
}

void show_banqi(Console& console) {
    play(console, "banqi_scene", 9);
}

void show_mahjong(Console& console) {
    play(console, "mahjong_scene", 2);
}

void show_story(Console& console) {
    open(console, "cards_show", {.a = console.symbol("deck_legend")});
}

void show_rules(Console& console) {
    open(console, "cards_show", {.a = console.symbol("deck_rules_xiangqi")});
    for (int card = 0; card < 4; ++card) {
        press_and_wait(console, button::right, second);
    }
}

struct Shot {
    int language;  ///< Counted as on the title.
    void (*reach)(Console&);
};

constexpr std::array<Shot, 6> shots = {
    {{0, show_title}, {2, show_xiangqi}, {1, show_banqi}, {4, show_mahjong}, {3, show_story}, {5, show_rules}}};

Image take(const Shot& shot) {
    Console console(test::built_cartridge());
    test::settle(console);
    for (int language = 0; language < shot.language; ++language) {
        press_and_wait(console, button::right, 4);
    }
    shot.reach(console);
    return console.screenshot();
}

Image make_sheet() {
    constexpr int columns = 3;
    constexpr int gap = 4;
    constexpr int width = 256 + gap;
    constexpr int height = 224 + gap;
    Image sheet(columns * width - gap, static_cast<int>(shots.size()) / columns * height - gap);
    int place = 0;
    for (const Shot& shot : shots) {
        const Image screen = take(shot);
        for (int y = 0; y < screen.height; ++y) {
            for (int x = 0; x < screen.width; ++x) {
                sheet.at(place % columns * width + x, place / columns * height + y) = screen.at(x, y);
            }
        }
        ++place;
    }
    return enlarge(sheet, 2);
}

}  // namespace
}  // namespace xq

int main(int count, char** arguments) {
    if (count != 2) {
        std::cerr << "usage: game_sheet FILE.png\n";
        return 2;
    }
    try {
        xq::write_file(arguments[1], xq::encode_png(xq::make_sheet()));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
