// The lessons of banqi and mahjong, and the offer of a lesson, by pad alone.
#include <fmt/format.h>

#include <set>

#include "tests/engine/scenes/lessons/pupil.hpp"
#include "xqref/banqi.hpp"

namespace xq::test::table_lessons {
namespace {

namespace banqi = xqref::banqi;

struct Classroom {
    std::vector<Lesson> lessons = shipped_course().lessons;
    Pupil pupil;
    host::Console& console = pupil.console();

    [[nodiscard]] const Lesson& lesson(const std::string& id) const {
        const auto found = std::ranges::find(lessons, id, &Lesson::id);
        REQUIRE(found != lessons.end());
        return *found;
    }

    const Lesson& open(const std::string& id) {
        pupil.enter("lessons_scene");
        pupil.open(&lesson(id) - lessons.data());
        return lesson(id);
    }

    void press_on_square(int square) {
        for (int presses = 0; console.word("banqi_cursor") != square; ++presses) {
            REQUIRE(presses < banqi::column_count + 2);
            const int at = console.word("banqi_cursor");
            const int across = square % banqi::column_count - at % banqi::column_count;
            const int down = square / banqi::column_count - at / banqi::column_count;
            console.press((across > 0 ? button::right : 0) | (across < 0 ? button::left : 0) |
                          (down > 0 ? button::down : 0) | (down < 0 ? button::up : 0));
        }
        pupil.tap(button::a);
    }

    void act(xqref::Move action) {
        press_on_square(action.from);
        if (action.to != action.from) {
            press_on_square(action.to);
        }
    }

    void discard(int piece) {
        for (int presses = 0; console.word("mahjong_faces", console.word("mahjong_cursor")) != piece; ++presses) {
            REQUIRE(presses < 5);
            pupil.tap(button::right);
        }
        pupil.tap(button::a);
        console.run(12);
        pupil.tap(button::a);
    }

    void await_task(const Lesson& taken) {
        pupil.read_on();
        console.run(4);
        save_screenshot(console, fmt::format("lesson-{}-{}", taken.id, console.word("lesson_step") + 1));
    }

    void take_banqi(const Lesson& taken) {
        for (const auto& step : taken.steps) {
            await_task(taken);
            for (int square = 0; square < banqi::square_count; ++square) {
                REQUIRE(console.byte("banqi_cells", square) == std::min<int>(step.position[square], banqi::face_down));
            }
            CHECK((console.word("banqi_hinted") == move_of(step.moves.front()).to) == step.star);
            act(move_of(step.moves.back()));
        }
        pupil.finish(taken.steps.back().words.done.size() + 1);
    }

    void take_mahjong(const Lesson& taken) {
        for (const auto& step : taken.steps) {
            await_task(taken);
            std::multiset<int> rack;
            for (int spot = 0; spot < 4; ++spot) {
                rack.insert(console.word("mahjong_faces", 2 * spot));
            }
            REQUIRE(rack == std::multiset(step.position.begin(), step.position.begin() + 4));
            REQUIRE(console.word("mahjong_latest") == step.mover);
            if (step.can_go_wrong) {
                discard(step.moves.back() / 256);
            } else {
                pupil.tap(button::a);
                REQUIRE(pupil.wait() != Waiting::busy);
            }
        }
        CHECK(console.word("mahjong_winner") == 0);
        pupil.finish(taken.steps.back().words.done.size() + 1);
    }

    /// Takes the first answer to every question of a first start, which makes a beginner.
    void start_as_beginner() {
        settle(console);
        for (const int press : {button::start, button::a, button::a, button::a}) {
            console.press(press);
            pupil.change_scene();
        }
        REQUIRE(console.word("player_is_beginner") != 0);
    }

    void open_game(const std::string& name) {
        pupil.open_entry("game_scene_with_offer", console.symbol("GAME_" + name));
    }

    [[nodiscard]] bool is_offered() const {
        return console.word("speech_open") != 0 && console.word("speech_string") == console.symbol("TEXT_LESSON_OFFER");
    }

    [[nodiscard]] bool has_seen_rules(const std::string& name) const {
        return console.word("match_records", console.symbol("GAME_" + name) * console.symbol("GAME_RECORD_SIZE")) != 0;
    }

    void press_on_to(int buttons) {
        console.press(buttons);
        pupil.change_scene();
    }
};

}  // namespace

TEST_CASE_METHOD(Classroom, "mahjong's lesson is played to its end and ticked, and keeps no game") {
    take_mahjong(open("mahjong"));
    CHECK(pupil.ticked(pupil.cursor()));
    save_screenshot(console, "lessons-of-other-games");
    CHECK(pupil.has_mark("lesson", "mahjong"));
    CHECK(console.word("match_kept") == 0);
}

TEST_CASE_METHOD(Classroom, "banqi's lesson does not play a wrong move, explains an illegal one, and can be left") {
    const Lesson& taken = open("banqi");
    pupil.read_on();
    const int task = console.word("speech_string");
    press_on_square(0);
    CHECK(console.word("speech_string") != task);
    CHECK(console.byte("banqi_cells") == banqi::face_down);
    CHECK(console.word("banqi_cursor") == move_of(taken.steps[0].moves[0]).from);
    CHECK(console.run_until([&] { return console.word("speech_string") == task; }, patience));
    act(move_of(taken.steps[0].moves[0]));

    pupil.read_on();
    console.press(button::start);
    CHECK(console.word("match_paused") == 0);
    const xqref::Move take = move_of(taken.steps[1].moves[0]);
    press_on_square(take.from);
    console.run(10);
    CHECK(console.word("speech_open") == 0);  // The ranks can be seen.
    save_screenshot(console, "lesson-banqi-holding");
    press_on_square(0);
    CHECK(console.word("speech_string") == console.symbol("TEXT_BANQI_FACE_DOWN"));
    pupil.tap(button::b);
    press_on_to(button::b);
    CHECK_FALSE(pupil.ticked(pupil.cursor()));
    press_on_to(button::a);
    pupil.read_on();
    CHECK(console.word("lesson_step") == 1);
    CHECK(console.byte("banqi_cells", take.to) == taken.steps[1].position[take.to]);
}

TEST_CASE_METHOD(Classroom, "in banqi's lesson the task makes way for the name of a piece, and comes back") {
    const Lesson& taken = open("banqi");
    pupil.read_on();
    act(move_of(taken.steps.front().moves.front()));
    pupil.read_on();
    console.run(4);
    const int task = console.word("speech_string");
    const auto guide = [&] { return slot_pixels(console, "BANQI", "BANQI_GUIDE"); };
    pupil.tap(button::right);
    CHECK(console.word("speech_open") == 0);
    const auto soldier = guide();
    pupil.tap(button::left);
    CHECK(guide() != soldier);
    REQUIRE(console.run_until([&] { return console.word("speech_open") != 0; }, 130));
    CHECK(console.word("speech_string") == task);
}

TEST_CASE_METHOD(Classroom, "mahjong's lesson gives a wrong discard back, and can be left") {
    const Lesson& taken = open("mahjong");
    await_task(taken);
    pupil.tap(button::a);
    REQUIRE(pupil.wait() == Waiting::reading);
    console.run(60);
    save_screenshot(console, "lesson-mahjong-won");
    pupil.read_on();
    const int task = console.word("speech_string");
    const int needed = taken.steps[1].position[0];
    discard(needed);
    console.run(20);
    CHECK(console.word("speech_string") != task);
    CHECK(console.word("mahjong_discard_count") == 0);
    CHECK(console.word("mahjong_faces") == needed);
    CHECK(console.word("mahjong_faces", console.word("mahjong_starred")) == taken.steps[1].moves[0] / 256);
    pupil.tap(button::a);
    console.run(12);
    pupil.tap(button::start);
    CHECK(console.word("match_paused") == 0);
    pupil.tap(button::b);
    REQUIRE(console.run_until([&] { return console.word("speech_string") == task; }, patience));
    press_on_to(button::b);
    CHECK(console.word("class_waiting") == 0);
    CHECK(pupil.cursor() == static_cast<std::size_t>(&taken - lessons.data()));
}

TEST_CASE_METHOD(Classroom, "a beginner is offered a game's lesson before the first game, in place of its card") {
    start_as_beginner();
    open_game("BANQI");
    REQUIRE(is_offered());
    console.run(60);
    save_screenshot(console, "lesson-offer");
    press_on_to(button::a);
    take_banqi(lesson("banqi"));
    CHECK(has_seen_rules("BANQI"));
    CHECK(pupil.has_mark("lesson", "banqi"));
    for (int screens = 0; console.word("match_playing") == 0; ++screens) {
        REQUIRE(screens < 1);  // The set-up.
        press_on_to(button::a);
    }
    CHECK(console.bytes("banqi_cells", banqi::square_count) == std::string(banqi::square_count, banqi::face_down));
}

TEST_CASE_METHOD(Classroom, "the offer of a lesson can be left or declined, and is never made to one who has played") {
    const std::string game = "JIEQI";
    SECTION("a beginner") {
        start_as_beginner();
        open_game(game);
        REQUIRE(is_offered());
        press_on_to(button::b);
        CHECK_FALSE(has_seen_rules(game));
        press_on_to(button::a);
        REQUIRE(is_offered());
        pupil.tap(button::down);
        press_on_to(button::a);
        CHECK(has_seen_rules(game));
        press_on_to(button::b);
        press_on_to(button::a);
    }
    SECTION("another") {
        go_to_hall(console);
        open_game(game);
    }
    CHECK_FALSE(is_offered());
}

}  // namespace xq::test::table_lessons
