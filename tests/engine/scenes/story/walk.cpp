#include "tests/engine/scenes/story/walk.hpp"

#include <catch2/catch.hpp>

#include "pipeline/game/content/save_keys.hpp"

namespace xq::test {

namespace button = host::button;

Save after_chapters(int count) {
    Save save;
    for (int chapter = 0; chapter < count; ++chapter) {
        save.marks.push_back(save_key("chapter", chapter_ids.at(chapter)));
    }
    return save;
}

void tap(host::Console& console, int buttons, int times) {
    for (int press = 0; press < times; ++press) {
        console.press(buttons);
        settle(console);
    }
}

bool chosen_in_hall(const host::Console& console, const std::string& label) {
    return console.word("hall_entries", 2 + console.symbol("HALL_ENTRY_SIZE") * console.word("hall_cursor")) ==
           console.symbol("TEXT_HALL_" + label);
}

void choose_in_hall(host::Console& console, const std::string& label) {
    for (int step = 0; !chosen_in_hall(console, label); ++step) {
        REQUIRE(step < console.word("hall_entries"));
        tap(console, button::right);
    }
}

void open_from_title(host::Console& console, const std::string& label) {
    go_to_hall(console);
    choose_in_hall(console, label);
    tap(console, button::a);
}

bool in_scene(const host::Console& console) {
    return console.word("theatre_playing") != 0 || console.word("dialogue_names") != 0;
}

bool in_question(const host::Console& console) {
    return console.word("speech_open") != 0 &&
           console.word("typewriter_slot") == console.symbol("SLOT_QUESTION_QUESTION");
}

int read_scene(host::Console& console) {
    constexpr int typing = 1;
    REQUIRE(in_scene(console));
    int pages = 0;
    while (in_scene(console)) {
        pages += console.word("typewriter_state") == typing ? 0 : 1;
        tap(console, button::a);
        REQUIRE(pages < 100);
    }
    return pages;
}

void skip_scene(host::Console& console) {
    REQUIRE(in_scene(console));
    tap(console, button::start);
}

void answer(host::Console& console, int item) {
    REQUIRE(in_question(console));
    tap(console, button::down, item);
    REQUIRE(console.word("menu_cursor") == item);
    tap(console, button::a);
}

void await_game(host::Console& console) {
    if (console.word("match_playing") == 0) {
        tap(console, button::b);
    }
    REQUIRE(console.word("match_playing") != 0);
}

void leave_result(host::Console& console) {
    for (int press = 0; console.word("match_playing") != 0; ++press) {
        REQUIRE(press < 100);
        console.press(button::a);
    }
    REQUIRE(console.run_until([&] { return in_scene(console); }, 120));
    settle(console);
}

}  // namespace xq::test
