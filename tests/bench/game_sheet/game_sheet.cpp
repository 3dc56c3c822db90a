// Plays the built cartridge by pad, and saves six of its screens, each in another language, as one picture.
#include <array>
#include <exception>
#include <iostream>

#include "pipeline/base/files.hpp"
#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/match/xiangqi_player.hpp"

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

// Closes the rules, and takes the usual set-up and opponent.
void start_game(Console& console, std::string_view scene) {
    open(console, scene);
    press_and_wait(console, button::b, second);
    press_and_wait(console, button::a, second);
    press_and_wait(console, button::a, 5 * second);
}

void show_title(Console& /*console*/) {}

void show_xiangqi(Console& console) {
    test::XiangqiPlayer player(console);
    player.enter();
    player.start({});
    for (const auto* move : {"h2e2", "h0g2", "i0h0"}) {
        player.play(test::move_at(move));
    }
    console.run(3 * second);
    player.press_on(test::square_at("b2"));
    console.run(second / 2);
}

void show_banqi(Console& console) {
    start_game(console, "banqi_scene");
    for (int turn = 0; turn < 7; ++turn) {
        press_and_wait(console, button::x, second);
        press_and_wait(console, button::a, 3 * second);
    }
    console.run(3 * second);
}

void show_mahjong(Console& console) {
    start_game(console, "mahjong_scene");
    for (int turn = 0; turn < 2; ++turn) {
        press_and_wait(console, button::x, second);
        press_and_wait(console, button::a, second);
        press_and_wait(console, button::a, 8 * second);
    }
}

void show_story(Console& console) {
    open(console, "story_scene");
    for (int page = 0; page < 3; ++page) {
        press_and_wait(console, button::a, 3 * second);
    }
}

void show_rules(Console& console) {
    open(console, "cards_show", {.a = console.symbol("deck_rules_xiangqi")});
    for (int card = 0; card < 9; ++card) {
        press_and_wait(console, button::right, second / 3);
    }
}

struct Shot {
    int language;  ///< Counted as on the title.
    void (*reach)(Console&);
};

constexpr std::array<Shot, 6> shots = {
    {{0, show_title}, {2, show_xiangqi}, {1, show_banqi}, {4, show_mahjong}, {3, show_story}, {5, show_rules}}};

Image take(const Shot& shot) {
    Console console(test::built_cartridge(), host::Core::performance);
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
