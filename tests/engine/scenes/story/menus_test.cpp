// The settings, the scores, the legend and the piece of the day, by pad.
#include <catch2/catch.hpp>
#include <set>

#include "tests/engine/scenes/story/walk.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {
namespace {

using host::Console;
using host::Core;
namespace button = host::button;

bool is_silent(Console& console) {
    console.run(60);
    return std::ranges::all_of(console.record(30), [](int sample) { return std::abs(sample) < 16; });
}

}  // namespace

TEST_CASE("each setting takes effect at once, and outlasts a power cycle") {
    Console console(built_cartridge(), Core::performance);
    open_from_title(console, "SETTINGS");
    CHECK_FALSE(is_silent(console));
    const auto sample_disc = [&] { return screen_pixels(console, 20, 10, 20, 20); };
    const auto characters = sample_disc();
    const int speed = console.word("typewriter_speed");
    for (const int change :
         {button::a, button::right, button::left, button::a, button::left, button::a, button::left}) {
        tap(console, change);
        tap(console, button::down);
    }
    CHECK(stored(console) == Save{.language = "vi",
                                  .music_off = 1,
                                  .effects_off = 1,
                                  .text_speed = 2,
                                  .pictures = 1,
                                  .boots = 1,
                                  .talk = 2,
                                  .coach = 1});
    const auto pictures = sample_disc();
    CHECK((pictures != characters));
    CHECK(is_silent(console));

    console.power_cycle();
    open_from_title(console, "SETTINGS");
    CHECK(stored(console) == Save{.language = "vi",
                                  .music_off = 1,
                                  .effects_off = 1,
                                  .text_speed = 2,
                                  .pictures = 1,
                                  .boots = 2,
                                  .talk = 2,
                                  .coach = 1});
    CHECK(console.word("typewriter_speed") < speed);
    CHECK((sample_disc() == pictures));
    CHECK(is_silent(console));
    console.press(button::down);
    CHECK(std::ranges::all_of(console.record(8), [](int sample) { return std::abs(sample) < 16; }));
}

TEST_CASE("erasing asks twice, clears the scores and the progress, and keeps the settings") {
    Save save = after_chapters(4);
    save.language = "en";
    save.pictures = 1;
    save.talk = 1;
    save.records.at(12) = 25;
    Console console(built_cartridge(), Core::performance, encode(save));
    open_from_title(console, "SETTINGS");
    const auto first_score = [&] {
        tap(console, button::up);
        tap(console, button::a);
        auto pixels = slot_pixels(console, "SCORES", "SCORE");
        tap(console, button::b);
        tap(console, button::down);
        return pixels;
    };
    tap(console, button::up);
    const auto score = first_score();

    tap(console, button::a);
    answer(console, 0);
    tap(console, button::a);
    answer(console, 1);
    answer(console, 0);
    CHECK(stored(console).marks == save.marks);
    tap(console, button::a);
    answer(console, 1);
    answer(console, 1);
    CHECK(stored(console) == Save{.language = "en", .pictures = 1, .boots = 1, .talk = 1});
    tap(console, button::start);
    CHECK((first_score() != score));
}

TEST_CASE("the settings' second page has no values, and opens the credits") {
    Console console(built_cartridge(), Core::performance);
    open_from_title(console, "SETTINGS");
    const auto value = slot_pixels(console, "SETTINGS", "SETTING_VALUE");
    tap(console, button::up, 3);
    const auto nothing = slot_pixels(console, "SETTINGS", "SETTING_VALUE");
    CHECK(std::set(nothing.begin(), nothing.end()).size() == 1);
    tap(console, button::a);
    tap(console, button::right);
    CHECK(console.word("card_index") + console.word("card_page") == 1);
    tap(console, button::b);
    tap(console, button::down, 3);
    CHECK((slot_pixels(console, "SETTINGS", "SETTING_VALUE") == value));
}

TEST_CASE("the piece of the day stays until the power goes, and then is another") {
    Console console(built_cartridge(), Core::performance);
    const auto await_words = [&] {
        REQUIRE(console.run_until([&] { return console.word("speech_open") != 0; }, 90));
        return console.word("daily_line");
    };
    std::set<int> pieces;
    const int days = full_run() ? 120 : 3;
    for (int day = 0, last = 0; day < days; ++day) {
        open_from_title(console, "DAILY");
        const int line = await_words();
        const int piece = stored(console).daily_piece;
        CHECK(piece != last);
        CHECK(console.read(console.symbol("list_daily_red_general") / 0x10000 * 0x10000 + line + 2, 1).at(0) ==
              piece - 1);
        if (day == 0) {
            tap(console, button::start);
            tap(console, button::a);
            CHECK(await_words() == line);
        }
        pieces.insert(piece);
        last = piece;
        console.power_cycle();
    }
    CHECK(pieces.size() >= (full_run() ? 14 : 2));
}

TEST_CASE("the hall opens the legend, and each of its cards has a picture of its own") {
    Console console(built_cartridge(), Core::performance);
    open_from_title(console, "LEGEND");
    std::set<std::vector<std::uint16_t>> pictures;
    for (int card = 0; card < console.word("deck_legend"); ++card) {
        REQUIRE(console.word("card_index") == card);
        pictures.insert(screen_pixels(console, 16, 64, 96, 96));
        tap(console, button::right);
    }
    CHECK(std::ssize(pictures) == console.word("deck_legend"));
}

}  // namespace xq::test
