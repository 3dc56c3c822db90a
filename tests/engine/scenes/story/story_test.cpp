// The story, played by pad.
#include <catch2/catch.hpp>

#include "pipeline/game/content/save_keys.hpp"
#include "tests/engine/scenes/story/levels.hpp"
#include "tests/engine/scenes/story/walk.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/match/ladder.hpp"

namespace xq::test {
namespace {

using host::Console;
using host::Core;
namespace button = host::button;

// Tries again after each game that is not won, and ends in the scene after the win.
void win_level(Console& console) {
    await_game(console);
    for (int game = 1; !play_to_the_end(console); ++game) {
        REQUIRE(game < 30);
        leave_result(console);
        CHECK(read_scene(console) > 0);
        answer(console, 0);
    }
    leave_result(console);
}

void lose_level(Console& console) {
    await_game(console);
    resign(console);
    leave_result(console);
    skip_scene(console);
}

// These tests take the first answer of each choice.
std::vector<std::uint32_t> without_answers(std::vector<std::uint32_t> marks) {
    std::erase(marks, save_key("mark", "feather"));
    return marks;
}

int answer_count(Console& console) {
    REQUIRE(in_question(console));
    tap(console, button::up);
    const int last = console.word("menu_cursor");
    tap(console, button::down);
    return last + 1;
}

int last_open_chapter(Console& console) {
    for (int before = -1; before != console.word("story_chapter");) {
        before = console.word("story_chapter");
        tap(console, button::right);
    }
    return console.word("story_chapter");
}

}  // namespace

TEST_CASE("the story is won chapter by chapter, with a power cycle after each, and leads into the ending") {
    const int first = full_run() ? 0 : 5;
    Console console(built_cartridge(), Core::performance, encode(after_chapters(first)));
    for (int chapter = first; chapter < std::ssize(chapter_ids); ++chapter) {
        CAPTURE(chapter);
        open_from_title(console, "STORY");
        REQUIRE(console.word("story_chapter") == chapter);
        REQUIRE(last_open_chapter(console) == chapter);
        CHECK((console.word("story_trail") == console.symbol("SPRITE_MEDAL_GOLD")) == (chapter > 0));
        tap(console, button::a);
        CHECK(read_scene(console) >= 10);
        win_level(console);
        CHECK(without_answers(stored(console).marks) == after_chapters(chapter + 1).marks);
        if (chapter + 1 < std::ssize(chapter_ids)) {
            CHECK(read_scene(console) >= 6);
            CHECK(console.word("story_chapter") == chapter + 1);
            console.power_cycle();
        }
    }
    skip_scene(console);
    CHECK(read_scene(console) >= 11);
    save_screenshot(console, "story-the-end");
    CHECK(stored(console).marks.back() == save_key("chapter", "the-hat"));
    tap(console, button::a);
    CHECK(console.word("story_chapter") == 6);
}

TEST_CASE("after two losses in a row, and not one, a level may be skipped") {
    Console console(built_cartridge(), Core::performance, encode(after_chapters(1)));
    open_from_title(console, "STORY");
    tap(console, button::a);
    skip_scene(console);
    lose_level(console);
    CHECK(answer_count(console) == 2);
    answer(console, 0);
    lose_level(console);
    CHECK(answer_count(console) == 3);

    // The offer outlasts a power cut.
    console.power_cycle();
    open_from_title(console, "STORY");
    CHECK(last_open_chapter(console) == 1);
    tap(console, button::a);
    skip_scene(console);
    answer(console, 1);
    skip_scene(console);
    skip_scene(console);
    CHECK(console.word("story_chapter") == 2);
    CHECK(stored(console).marks.back() == save_key("skipped", "long-way-round"));
    CHECK(stored(console).losses_in_a_row == 0);
}

TEST_CASE("an open chapter can be played again, and its game is resumed after a power cut") {
    Console console(built_cartridge(), Core::performance, encode(after_chapters(3)));
    open_from_title(console, "STORY");
    tap(console, button::left, 2);
    tap(console, button::a);
    skip_scene(console);
    await_game(console);
    play_one_xiangqi_move(console);
    const std::string board = console.bytes("xiangqi_board", 90);

    console.power_cycle();
    open_from_title(console, "STORY");
    CHECK(console.word("hall_waiting", 2 * console.word("hall_cursor")) == 1);
    CHECK(console.word("story_chapter") == 1);
    tap(console, button::a);
    answer(console, 0);
    CHECK(console.word("xiangqi_ply") == 2);
    CHECK(console.bytes("xiangqi_board", 90) == board);

    lose_level(console);
    answer(console, 1);
    CHECK(stored(console).lost_chapter == save_key("chapter", "long-way-round"));
    CHECK(last_open_chapter(console) == 3);
}

TEST_CASE("the story's characters keep their names at the board") {
    const auto opponents_name = [](int chapters_won, xqref::Level in_free_play = xqref::rung(1)) {
        Console console(built_cartridge(), Core::performance, encode(after_chapters(chapters_won)));
        if (chapters_won > 0) {
            open_from_title(console, "STORY");
            tap(console, button::a);
            skip_scene(console);
            await_game(console);
        } else {
            open_from_title(console, "XIANGQI");
            tap(console, button::b);
            tap(console, button::a);
            pick_opponent(console, in_free_play);
            settle(console);
        }
        REQUIRE(console.word("match_cast", 2) == console.symbol("CAST_BLACK_SOLDIER"));
        return slot_pixels(console, "XIANGQI", "PLAYER_NAME");
    };
    const auto in_story = opponents_name(5);
    CHECK((in_story != opponents_name(0, xqref::Level::easy)));
    CHECK((in_story == opponents_name(0)));
}

TEST_CASE("the hall opens on a free game in progress, which goes on where it was") {
    Console console(built_cartridge(), Core::performance);
    open_from_title(console, "XIANGQI");
    tap(console, button::b);
    tap(console, button::a, 2);
    play_one_xiangqi_move(console);
    const std::string board = console.bytes("xiangqi_board", 90);
    console.power_cycle();
    go_to_hall(console);
    tap(console, button::a, 2);
    CHECK(console.word("match_playing") != 0);
    CHECK(console.bytes("xiangqi_board", 90) == board);
}

}  // namespace xq::test
