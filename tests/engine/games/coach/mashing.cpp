// The screen never waits for the coach, whatever is pressed.
#include <array>
#include <catch2/catch.hpp>
#include <random>

#include "tests/engine/games/coach/table.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {

TEST_CASE("random buttons with the coach on make no frame late") {
    using namespace host::button;
    // No Start: a game stands still under its pause menu.
    constexpr std::array buttons = {0, 0,  0,  0,    0,    0,    a,    a,     a,     a, a,
                                    a, up, up, down, down, left, left, right, right, b, x};
    constexpr int english = 2;
    const std::string scene = GENERATE("banqi_scene", "xiangqi_scene", "jieqi_scene");
    const int language = GENERATE(range(full_run() ? 0 : english, full_run() ? 6 : english + 1));
    CAPTURE(scene, language);
    TimedTable table;
    host::Console& console = table.console;
    console.call("text_set_language", {.a = language});
    console.enter_scene(scene);
    while (console.word("match_playing") == 0) {
        REQUIRE(console.frames_run() < 1000);
        console.run(10);
        settle(console);
        console.press(a);
    }
    console.run(10);
    settle(console);

    std::mt19937 random(language);
    const int late = table.lag();
    int frames_of_talk = 0;
    for (int frame = 0; frame < (full_run() ? 3600 : 900) && !table.player.ended(); ++frame) {
        if (random() % 2 == 0) {
            console.hold(buttons.at(random() % buttons.size()));
        }
        console.run();
        frames_of_talk += console.word("speech_open");
    }
    CHECK(frames_of_talk > 100);
    CHECK(table.lag() == late);
}

}  // namespace xq::test
