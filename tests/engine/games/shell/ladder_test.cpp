// The ladder of opponents, odds, medals and the celebration, by pad.
#include "tests/support/match/ladder.hpp"

#include <catch2/catch.hpp>
#include <set>

#include "tests/support/match/xiangqi_player.hpp"

namespace xq::test::ladder {
namespace {

namespace button = host::button;
using xqref::Level;
using xqref::rung;

constexpr std::string_view mate_in_one = "3k5/R8/9/9/9/9/9/2p6/1R7/5K3 w";
constexpr int kept_odds = 26;
constexpr int record_level = 6;

struct Climber {
    host::Console console{built_cartridge(), host::Core::performance};
    XiangqiPlayer player{console};

    void open_ladder() {
        player.enter();
        console.press(button::a);
        await_ladder(console);
    }

    /// Ends in the celebration.
    void win_against(Level level, int odds = 0) {
        player.resume_at(mate_in_one, {.level = level});
        console.set_word("match_odds", odds);
        player.play(move_at("b1b9"));
        REQUIRE(console.run_until([&] { return result_stage(console) == ResultStage::celebration; }, 300));
        console.run(20);
        settle(console);
    }

    /// In the set-up, whose last row they are.
    void start_at_odds(int steps, bool computer_starts) {
        player.enter();
        console.press(button::down);
        tap(button::right, computer_starts ? 1 : 0);
        console.press(button::down);
        tap(steps > 0 ? button::right : button::left, std::abs(steps));
        save_screenshot(console, "setup-odds");
        console.press(button::a);
        pick_opponent(console, rung(4));
        player.wait_for_turn();
    }

    void tap(int buttons, int times) {
        for (int time = 0; time < times; ++time) {
            console.press(buttons);
            settle(console);
        }
    }

    [[nodiscard]] std::vector<std::uint16_t> medal_pixels(int number) const {
        return screen_pixels(console, console.symbol("FIGURE_LADDER_MEDAL_X") + 28 * (number - 1),
                             console.symbol("FIGURE_LADDER_MEDAL_Y") - 8 * (number - 1), 16, 16);
    }

    [[nodiscard]] xqref::Board first_board() const {
        xqref::Judge game = recorded_game(console);
        while (!game.moves().empty()) {
            game.undo();
        }
        return game.position().board();
    }
};

xqref::Board without(std::initializer_list<std::string_view> squares) {
    xqref::Board board = xqref::Position().board();
    for (const std::string_view square : squares) {
        board[square_at(square)] = xqref::no_piece;
    }
    return board;
}

}  // namespace

TEST_CASE_METHOD(Climber, "a new player starts at the foot of the ladder, and may meet the top at once", "[ladder]") {
    open_ladder();
    CHECK(console.word("ladder_cursor") == 0);
    tap(button::left, 1);
    CHECK(console.word("ladder_cursor") == 0);
    tap(button::up, xqref::rung_count + 1);
    CHECK(console.word("ladder_cursor") == xqref::rung_count - 1);
    CHECK(console.word("ladder_suggested") == 0);
    console.run(60);
    save_screenshot(console, "ladder-top");
    console.press(button::a);
    player.wait_for_turn();
    CHECK(console.word("match_setup", 2) == static_cast<int>(rung(xqref::rung_count)));
    CHECK(console.word("match_cast", 2) == console.symbol("CAST_BLACK_GENERAL"));
}

TEST_CASE_METHOD(Climber, "a beginner meets the lowest at once, and the ladder before the second game", "[ladder]") {
    settle(console);
    console.set_word("player_is_beginner", 1);
    player.enter();
    console.press(button::a);
    player.wait_for_turn();
    CHECK(console.word("match_setup", 2) == static_cast<int>(rung(1)));
    player.pause();
    player.choose("TEXT_XIANGQI_RESIGN");
    player.choose("TEXT_XIANGQI_RESIGN");
    open_ladder();
    CHECK(console.word("ladder_cursor") == 0);
}

TEST_CASE_METHOD(Climber, "a medal outlasts a power cut in the celebration, and the next rung is suggested",
                 "[ladder]") {
    open_ladder();
    const auto bare = medal_pixels(3);
    console.power_cycle();
    win_against(rung(3));
    console.power_cycle();
    open_ladder();
    CHECK(console.word("ladder_suggested") == 3);
    CHECK(console.word("ladder_cursor") == 3);
    const auto gold = medal_pixels(3);
    CHECK((gold != bare));

    // A head start brings silver, and never takes gold away.
    for (const int number : {2, 3}) {
        console.power_cycle();
        win_against(rung(number), 1);
    }
    console.run(120);
    save_screenshot(console, "celebration-silver");
    skip_to_result(console);
    player.choose("TEXT_LADDER_NEXT");
    await_ladder(console);
    console.run(90);
    save_screenshot(console, "ladder-medals");
    CHECK((medal_pixels(3) == gold));
    CHECK((medal_pixels(2) != gold));
    CHECK((medal_pixels(2) != medal_pixels(1)));
    console.press(button::a);
    player.wait_for_turn();
    CHECK(console.word("match_setup", 2) == static_cast<int>(rung(4)));
}

TEST_CASE_METHOD(Climber, "the celebration ends by itself, or at the first press", "[ladder]") {
    const bool presses = GENERATE(false, true);
    win_against(presses ? Level::easy : rung(1));
    if (presses) {
        console.press(button::a);
        const int frames = console.word("celebration_frames");
        REQUIRE(console.run_until([&] { return result_stage(console) == ResultStage::menu; }, 60));
        CHECK(console.word("celebration_frames") == frames);
    } else {
        console.run(30);
        save_screenshot(console, "celebration-burst");
        console.run(60);
        save_screenshot(console, "celebration");
        const int lag = console.word("lag_frames");
        console.run(200);
        CHECK(console.word("lag_frames") == lag);
        REQUIRE(console.run_until([&] { return result_stage(console) == ResultStage::menu; }, 300));
    }
    settle(console);
    save_screenshot(console, "result-after-celebration");
    CHECK(console.word("match_items", 2) == console.symbol(presses ? "TEXT_MATCH_AGAIN" : "TEXT_LADDER_NEXT"));
}

TEST_CASE_METHOD(Climber, "each opponent has a name and a line of its own in every language", "[ladder]") {
    settle(console);
    for (int language = 0; language < 6; ++language) {
        console.call("text_set_language", {.a = language});
        open_ladder();
        std::set<std::vector<std::uint16_t>> names;
        std::set<int> lines;
        for (int number = 0; number < xqref::rung_count; ++number) {
            names.insert(slot_pixels(console, "LADDER", "PLAYER_NAME"));
            lines.insert(console.word("speech_string"));
            if (number == language) {
                console.run(60);
                save_screenshot(console, "ladder-" + std::to_string(language));
            }
            tap(button::right, 1);
        }
        CHECK(names.size() == xqref::rung_count);
        CHECK(lines.size() == xqref::rung_count);
        tap(button::b, 1);
    }
}

TEST_CASE_METHOD(Climber, "a level that an older save remembers opens the ladder at its like", "[ladder]") {
    settle(console);
    const int record = console.symbol("GAME_RECORD_SIZE");
    for (const auto& [level, number] : {std::pair{Level::easy, 3}, {Level::normal, 6}, {Level::hard, 8}}) {
        console.set_word("match_records", 1, record + 2);
        console.set_word("match_records", static_cast<int>(level), record + record_level);
        open_ladder();
        CHECK(console.word("ladder_cursor") == number - 1);
    }
}

TEST_CASE_METHOD(Climber, "the player keeps their own portrait with either colour, unless the opponent has it",
                 "[ladder]") {
    const auto [portrait, number, has_black, seated] = GENERATE(table<std::string, int, bool, std::string>({
        {"CAST_RED_HORSE", 1, false, "CAST_RED_HORSE"},
        {"CAST_RED_HORSE", 3, true, "CAST_RED_HORSE"},
        {"CAST_RED_GENERAL", 6, false, "CAST_RED_SOLDIER"},
    }));
    settle(console);
    console.set_word("player_portrait", console.symbol(portrait));
    player.enter();
    player.start({.level = rung(number), .other_starts = has_black});
    CHECK(console.word("match_cast") == console.symbol(seated));
    CHECK(console.word("match_cast", 2) != console.symbol(seated));
}

TEST_CASE_METHOD(Climber, "a loss brings no celebration and no medal", "[ladder]") {
    player.resume_at(mate_in_one, {.level = rung(2)});
    const int marks = console.word("save_marks_size");
    player.pause();
    player.choose("TEXT_XIANGQI_RESIGN");
    player.choose("TEXT_XIANGQI_RESIGN");
    REQUIRE(console.run_until([&] { return result_stage(console) > ResultStage::reason; }, 300));
    CHECK(result_stage(console) == ResultStage::menu);
    CHECK(console.word("save_marks_size") == marks);
}

TEST_CASE_METHOD(Climber, "odds leave out the right pieces, for either side and either colour", "[ladder]") {
    const auto [steps, computer_starts, board] = GENERATE(table<int, bool, xqref::Board>({
        {1, false, without({"h9"})},
        {3, true, without({"a0", "i0"})},
        {-2, false, without({"a0"})},
        {-2, true, without({"i9"})},
        {4, false, without({})},
    }));
    start_at_odds(steps, computer_starts);
    CHECK((first_board() == board));
    CHECK(console.word("match_cast", 2) == console.symbol("CAST_BLACK_CANNON"));
}

TEST_CASE_METHOD(Climber, "a game at odds gives hints, and keeps its odds over a power cut and a restart", "[ladder]") {
    start_at_odds(2, false);
    console.press(button::x);
    player.wait_for_turn();
    const int hint = console.word("board_hint");
    CHECK(console.word("search_nodes") > 0);  // The book is for the full board only.
    player.play({static_cast<xqref::Square>(hint), static_cast<xqref::Square>(hint >> 8)});
    const xqref::Board board = recorded_game(console).position().board();
    CHECK((board == board_in(console)));
    CHECK(console.word("match_kept", kept_odds) == 2);

    console.power_cycle();
    player.enter();
    player.choose("TEXT_MATCH_GO_ON");
    player.wait_for_turn();
    CHECK((board_in(console) == board));
    player.pause();
    player.choose("TEXT_MATCH_RESTART");
    player.choose("TEXT_MATCH_RESTART");
    player.wait_for_turn();
    save_screenshot(console, "xiangqi-at-odds");
    CHECK((board_in(console) == without({"i9"})));
}

}  // namespace xq::test::ladder
