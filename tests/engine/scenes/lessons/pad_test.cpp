#include <algorithm>
#include <catch2/catch.hpp>
#include <numeric>
#include <random>

#include "pipeline/game/content/board_fields.hpp"
#include "pipeline/game/content/proof.hpp"
#include "tests/engine/scenes/lessons/pupil.hpp"
#include "tests/support/project/project_copy.hpp"

using namespace xq;
using namespace xq::test;

namespace {

/// All of them under full_run, and else a seeded few; in order.
std::vector<std::size_t> share_of(std::size_t count, std::size_t few) {
    std::vector<std::size_t> all(count);
    std::iota(all.begin(), all.end(), 0);
    std::vector<std::size_t> share;
    std::seed_seq seed{6};
    std::sample(all.begin(), all.end(), std::back_inserter(share), full_run() ? count : few, std::mt19937(seed));
    return share;
}

void take_lesson(Pupil& pupil, const Lesson& lesson) {
    for (const auto& step : lesson.steps) {
        pupil.read_on();
        REQUIRE(pupil.position() == position_of(step));
        CHECK((pupil.console().word("board_hint") == step.moves.front()) == step.star);
        pupil.move(step.moves.back());
    }
    pupil.finish(lesson.steps.back().words.done.size() + 1);
}

void solve(Pupil& pupil, const Puzzle& puzzle) {
    REQUIRE(pupil.position() == puzzle.position);
    for (int left = puzzle.moves(); left > 0; --left) {
        REQUIRE(pupil.wait() == Waiting::moving);  // Black has held out this long.
        CHECK(pupil.console().word("puzzle_moves_left") == left);
        pupil.move(Prover().mating_move(pupil.position(), left).value_or(xqref::Move{}));
    }
    REQUIRE(pupil.wait() == Waiting::reading);
    CHECK(pupil.position().legal_moves().empty());
    pupil.finish(1);
}

}  // namespace

TEST_CASE("lessons can be finished by pad, and stay ticked after a power cycle") {
    const auto lessons = shipped_course().lessons;
    const auto share = share_of(std::ranges::count(lessons, "xiangqi", &Lesson::game), 1);
    Pupil pupil;
    pupil.enter("lessons_scene");
    for (const auto index : share) {
        INFO(lessons[index].id);
        pupil.point_at(index);
        CHECK_FALSE(pupil.ticked(index));
        pupil.open(index);
        take_lesson(pupil, lessons[index]);
        pupil.point_at(index);
        CHECK(pupil.ticked(index));
    }
    pupil.console().power_cycle();
    pupil.enter("lessons_scene");
    save_screenshot(pupil.console(), "lessons");
    for (std::size_t index = 0; index < lessons.size(); ++index) {
        pupil.point_at(index);
        CHECK(pupil.ticked(index) == std::binary_search(share.begin(), share.end(), index));
    }
}

TEST_CASE("jieqi's lesson turns its pieces up, and can be finished by pad") {
    const auto lessons = shipped_course().lessons;
    const auto lesson = std::ranges::find(lessons, "jieqi", &Lesson::id);
    REQUIRE(lesson != lessons.end());
    Pupil pupil;
    pupil.enter("lessons_scene");
    pupil.open(lesson - lessons.begin());
    take_lesson(pupil, *lesson);
    CHECK(pupil.has_mark("lesson", "jieqi"));
}

TEST_CASE("in the lesson on winning, no banner hides a general or the move, and no step is left at its end") {
    const auto lesson = shipped_course().lessons.at(2);
    Pupil pupil;
    host::Console& console = pupil.console();
    pupil.enter("lessons_scene");
    pupil.open(2);
    for (const auto& step : lesson.steps) {
        pupil.read_on();
        console.run(2);
        const xqref::Move move = move_of(step.moves.front());
        const auto board = pupil.position().board();
        for (int square = 0; square < xqref::square_count; ++square) {
            const bool is_general = board.at(square) == console.symbol("CAST_RED_GENERAL") ||
                                    board.at(square) == console.symbol("CAST_BLACK_GENERAL");
            if (is_general || square == move.from || square == move.to) {
                CAPTURE(console.word("lesson_step"), square);
                CHECK_FALSE(banner_hides(console, square));
            }
        }
        pupil.move(move);
    }
    REQUIRE(pupil.wait() == Waiting::reading);
    const int row = console.symbol("SLOT_XIANGQI_PLAYER_SECONDS_Y") / 8 + 1;
    CHECK(console.word("bg3_map", row * 64 + 2 * 27) == console.word("bg3_map"));
}

TEST_CASE("puzzles can be solved by pad, and are saved by their ids") {
    const auto puzzles = shipped_course().puzzles;
    const auto share = share_of(puzzles.size(), 5);
    Pupil pupil;
    pupil.enter("puzzles_scene");
    for (const auto index : share) {
        INFO(puzzles[index].id);
        pupil.open(index);
        solve(pupil, puzzles[index]);
        CHECK(pupil.cursor() == std::min(index + 1, puzzles.size() - 1));
    }
    save_screenshot(pupil.console(), "puzzles");
    pupil.console().power_cycle();
    settle(pupil.console());
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        CHECK(pupil.has_mark("puzzle", puzzles[index].id) == std::binary_search(share.begin(), share.end(), index));
    }
}

TEST_CASE("a lesson and a puzzle that are added in YAML can be played, mistakes and all") {
    const ProjectCopy project;
    project.write("strings/source/aa.yaml", R"(
- lesson: added
  title: 象棋
  about: 象棋
  steps:
    - {position: 4k4/4a4/9/9/9/9/9/9/1R7/4K4 w, say: 暗棋, move: b1b4, star: false, wrong: 麻將}
    - {position: 4k4/4a4/9/9/9/1R7/9/9/9/4K4 w, say: 暗棋, move: b4c4, wrong: 麻將}
- puzzle: added
  title: 象棋
  position: 4k4/9/9/7R1/R8/2p6/9/9/9/3K5 w
  solution: [a5a8, c4c3, h6h9]
  hint: 暗棋
)");
    REQUIRE(project.xqpack({"build"}).status == 0);
    Pupil pupil(host::Cartridge::load(project.path("out/xiangqi-pack.sfc")));
    auto& console = pupil.console();
    const auto banner = [&](int frames) {
        console.run(frames);
        const int top = console.word("talk_slot") == console.symbol("SLOT_XIANGQI_BANNER") ? 17 : 169;
        return screen_pixels(console, 64, top, 160, 32);
    };

    pupil.enter("lessons_scene");
    pupil.open(0);
    pupil.read_on();
    const auto start = pupil.position();
    const auto task = banner(30);
    pupil.move("b1b2");  // Legal, but not the step's.
    const auto correction = banner(30);
    CHECK(correction != task);
    CHECK(console.word("board_hint") == move_word({10, 37}));
    pupil.move("b1c2");  // Illegal.
    const auto refusal = banner(60);
    CHECK((refusal != task && refusal != correction));
    CHECK(banner(240) == task);
    CHECK(pupil.position() == start);
    console.press(button::b);  // Puts the chariot back.
    pupil.move("b1b4");
    pupil.read_on();
    console.press(button::b);
    pupil.change_scene();
    CHECK_FALSE(pupil.ticked(0));
    pupil.open(0);
    pupil.move("b4c4");  // It goes on where it was left.
    pupil.finish(1);
    CHECK(pupil.ticked(0));

    console.power_cycle();
    pupil.enter("puzzles_scene");
    pupil.open(0);
    const auto puzzle = pupil.position();
    pupil.move("d0d1");
    REQUIRE(pupil.wait() == Waiting::reading);
    CHECK(console.word("xiangqi_ply") == 2);  // Black has shown its way out.
    pupil.dismiss();
    REQUIRE(pupil.wait() == Waiting::moving);
    CHECK(pupil.position() == puzzle);
    const auto press_hint = [&] {
        console.press(button::x);
        console.run(8);
        return console.word("board_hint");
    };
    CHECK(press_hint() == 0xFFFF);
    CHECK(console.word("speech_open") != 0);
    const int hint = press_hint();
    auto hinted = puzzle;
    hinted.play({static_cast<xqref::Square>(hint % 256), static_cast<xqref::Square>(hint / 256)});
    CHECK_FALSE(Prover().escape(hinted, 1).has_value());
    pupil.move("h6h8");  // Not the solution that was written, but as quick.
    REQUIRE(pupil.wait() == Waiting::moving);
    pupil.move("a5a9");
    pupil.finish(1);
    CHECK(pupil.ticked(0));
}
