#include <algorithm>
#include <catch2/catch.hpp>
#include <numeric>
#include <random>

#include "pipeline/game/content/board_fields.hpp"
#include "pipeline/game/content/proof.hpp"
#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/course.hpp"
#include "tests/support/match/xiangqi_player.hpp"
#include "tests/support/project/project_copy.hpp"
#include "xqref/notation.hpp"

using namespace xq;
using namespace xq::test;
namespace button = host::button;

namespace {

constexpr int patience = 600;  // Frames.

/// The values of `class_waiting`.
enum class Waiting : std::uint8_t { busy, reading, moving };

/// Plays by pad alone, and only reads memory.
class Pupil {
public:
    explicit Pupil(const host::Cartridge& cartridge = built_cartridge()) : console_(cartridge) {}

    host::Console& console() { return console_; }

    /// From the title, through the hall.
    void enter(const std::string& scene) {
        next_item_ = scene == "puzzles_scene" ? button::right : button::down;
        go_to_hall(console_);
        while (hall_routine() != console_.symbol(scene)) {
            const int before = console_.word("menu_cursor");
            tap(button::right);
            REQUIRE(console_.word("menu_cursor") > before);
        }
        console_.press(button::a);
        change_scene();
    }

    void point_at(std::size_t item) {
        const auto page = static_cast<std::size_t>(console_.symbol("SLOT_PUZZLES_PUZZLE_ITEM_COUNT"));
        while (cursor() != item) {
            const auto before = cursor();
            tap(item < before && next_item_ == button::down ? button::up
                : item / page > before / page               ? button::r
                                                            : next_item_);
            REQUIRE(cursor() != before);
        }
    }

    void open(std::size_t item) {
        point_at(item);
        console_.press(button::a);
        change_scene();
    }

    /// Presses A through the teacher's lines until a move is asked for.
    void read_on() {
        while (wait() == Waiting::reading) {
            console_.press(button::a);
        }
    }

    /// Reads the last lines, and waits for the list.
    void finish(std::size_t lines) {
        for (std::size_t line = 0; line < lines; ++line) {
            dismiss();
        }
        change_scene();
    }

    void dismiss() {
        REQUIRE(wait() == Waiting::reading);
        REQUIRE(console_.run_until([&] { return console_.word("typewriter_state") == 0; }, patience));
        console_.press(button::a);
    }

    void move(xqref::Move move) {
        REQUIRE(wait() == Waiting::moving);
        press_on(move.from);
        REQUIRE(console_.word("board_held") == move.from);
        press_on(move.to);
    }
    void move(std::string_view iccs) { move(xqref::from_iccs(iccs).value_or(xqref::Move{})); }

    Waiting wait() {
        REQUIRE(console_.run_until([&] { return console_.word("class_waiting") != 0; }, patience));
        return static_cast<Waiting>(console_.word("class_waiting"));
    }

    void change_scene() {
        console_.run(12);
        settle(console_);
        console_.run(4);
    }

    [[nodiscard]] xqref::Position position() const {
        xqref::Field board{board_in(console_), static_cast<xqref::Variant>(console_.word("xiangqi_is_jieqi"))};
        for (int square = 0; square < xqref::square_count; ++square) {
            board.covered[square] = console_.byte("xiangqi_covered", square) != 0;
        }
        return {board, static_cast<xqref::Side>(console_.word("xiangqi_turn"))};
    }

    /// Whether the list shows a tick beside an item of its present page.
    [[nodiscard]] bool ticked(std::size_t item) const {
        return (console_.word("shelf_ticks") >> (static_cast<int>(item) - console_.word("menu_first_shown")) & 1) != 0;
    }

    bool has_mark(std::string_view kind, std::string_view id) {
        const auto key = save_key(kind, id);
        return console_.call("save_has_mark", {.a = static_cast<int>(key & 0xFFFFU), .y = static_cast<int>(key >> 16U)})
            .carry;
    }

    [[nodiscard]] std::size_t cursor() const { return static_cast<std::size_t>(console_.word("menu_cursor")); }

private:
    void tap(int buttons) {
        console_.press(buttons);
        console_.run(4);
    }

    [[nodiscard]] int hall_routine() const {
        const int size = console_.symbol("HALL_ENTRY_SIZE");
        const int offset = 2 + (console_.word("menu_cursor") + 1) * size - 5;  // An entry ends in routine, argument.
        return console_.word("hall_entries", offset) + (console_.byte("hall_entries", offset + 2) << 16);
    }

    void press_on(xqref::Square square) {
        for (int presses = 0; console_.word("board_cursor") != square; ++presses) {
            REQUIRE(presses < xqref::rank_count + 2);
            const auto at = static_cast<xqref::Square>(console_.word("board_cursor"));
            const int across = xqref::file_of(square) - xqref::file_of(at);
            const int along = xqref::rank_of(square) - xqref::rank_of(at);
            console_.press((across > 0 ? button::right : 0) | (across < 0 ? button::left : 0) |
                           (along > 0 ? button::up : 0) | (along < 0 ? button::down : 0));
        }
        console_.press(button::a);
    }

    host::Console console_;
    int next_item_ = button::down;
};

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
        REQUIRE(pupil.position() == step.position);
        CHECK((pupil.console().word("board_hint") == move_word(step.moves.front())) == step.star);
        pupil.move(step.moves.back());
    }
    pupil.finish(lesson.steps.back().done.size() + 1);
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
    const auto share = share_of(lessons.size(), 1);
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
        const xqref::Move move = step.moves.front();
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
