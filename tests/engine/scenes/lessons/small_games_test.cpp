// The small games, by pad alone.
#include <fmt/format.h>

#include "pipeline/game/content/board_fields.hpp"
#include "pipeline/game/content/rounds.hpp"
#include "tests/engine/scenes/lessons/pupil.hpp"
#include "xqref/piece_moves.hpp"
#include "xqref/random.hpp"

namespace xq::test::small_games {
namespace {

struct Playground {
    std::vector<SmallGame> games = shipped_course().small_games;
    Pupil pupil;
    host::Console& console = pupil.console();

    const SmallGame& open(const std::string& id) {
        const auto game = std::ranges::find(games, id, &SmallGame::id);
        REQUIRE(game != games.end());
        pupil.open(game - games.begin());
        return *game;
    }

    [[nodiscard]] int round() const { return console.word("lesson_step"); }
    [[nodiscard]] xqref::Square runner() const { return console.word("stars_runner"); }
    [[nodiscard]] bool is_told(const std::string& list) const {
        return console.word("speech_open") != 0 && console.word("speech_string") == console.word(list, 2);
    }

    void begin(const Round& expected) {
        pupil.read_on();
        REQUIRE(board_in(console) == static_cast<const xqref::Board&>(*expected.board));
    }

    /// Waits until the round is won, or asks for something again.
    void await_answer(int playing) {
        REQUIRE(console.run_until([&] { return round() != playing || console.word("class_waiting") != 0; }, patience));
    }

    /// Presses X and A until the stars are gone, and gives the moves that it took.
    int follow_hints_to_stars() {
        int moves = 0;
        for (const int playing = round(); round() == playing; await_answer(playing)) {
            REQUIRE(++moves < 40);
            console.press(button::x);
            console.run(4);
            console.press(button::a);
        }
        return moves;
    }

    /// Each hint must be the pipeline's, which is the one that was proved.
    void follow_hints_to_flags(bool ask) {
        for (const int playing = round(); round() == playing; await_answer(playing)) {
            REQUIRE(pupil.wait() == Waiting::moving);
            console.press(ask ? button::x : 0);
            const xqref::Move hint = race_hint(board_in(console)).value();
            REQUIRE(console.word("board_hint") == move_word(hint));
            pupil.move(hint);
        }
    }
};

}  // namespace

TEST_CASE_METHOD(Playground, "the hints win every round of a small game, which is then ticked") {
    pupil.enter("small_games_scene");
    for (std::size_t index = 0; index < (full_run() ? games.size() : 1); ++index) {
        const SmallGame& game = open(games[index].id);
        REQUIRE(game.rounds.size() >= 4);
        for (const Round& each : game.rounds) {
            CAPTURE(game.id, round());
            begin(each);
            const int lag = console.word("lag_frames");
            console.run(12);
            save_screenshot(console, fmt::format("small-game-{}-{}", game.id, round() + 1));
            CHECK(console.word("lag_frames") == lag);
            if (game.goal == RoundGoal::stars) {
                CHECK(follow_hints_to_stars() >= prove_stars(*each.board, each.runner, each.stars).fewest);
            } else {
                follow_hints_to_flags(true);
            }
        }
        pupil.finish(game.rounds.back().words.done.size() + 1);
        CHECK(pupil.ticked(index));
    }
    save_screenshot(console, "small-games");
}

TEST_CASE_METHOD(Playground, "a child who wanders among the sleepers is told why not, and is still led to the stars") {
    pupil.enter("small_games_scene");
    const SmallGame& game = open("chariot");
    begin(game.rounds[0]);
    CHECK(console.word("board_held") == runner());
    console.press(button::a);
    CHECK(is_told("list_round_rings"));
    pupil.press_on(square_at("e2"));
    CHECK(is_told("list_round_asleep"));
    pupil.press_on(square_at("g2"));
    CHECK(console.word("speech_string") == console.symbol("TEXT_REFUSED_BLOCKED"));
    CHECK(console.word("board_held") == square_at("c2"));

    xqref::Random random(1);
    for (int moves = 0; moves < 6; ++moves) {
        auto ways = xqref::piece_moves(board_in(console), xqref::Side::red);
        std::erase_if(ways, [&](auto way) { return way.from != runner() || way.to == game.rounds[0].stars[0]; });
        const xqref::Move way = ways.at(random.below(static_cast<int>(ways.size())));
        pupil.press_on(way.to);
        REQUIRE(pupil.wait() == Waiting::moving);
        REQUIRE(runner() == way.to);
    }
    follow_hints_to_stars();
    CHECK_FALSE(is_told("list_round_fewest"));
    begin(game.rounds[1]);
    for (const auto* point : {"h2", "h7", "c7"}) {
        REQUIRE(pupil.wait() == Waiting::moving);
        pupil.press_on(square_at(point));
    }
    CHECK(console.run_until([&] { return is_told("list_round_fewest"); }, patience));
}

TEST_CASE_METHOD(Playground, "a child who does as the first race's words say moves the soldier") {
    pupil.enter("small_games_scene");
    const Round& first = open("soldiers").rounds.front();
    begin(first);
    if (GENERATE(false, true)) {
        pupil.tap(button::a);
    }
    pupil.tap(button::up);
    pupil.tap(button::a);
    CHECK(console.run_until([&] { return console.word("xiangqi_ply") > 0; }, 60));
}

TEST_CASE_METHOD(Playground, "a lost race starts again, with the hints on") {
    pupil.enter("small_games_scene");
    const SmallGame& game = open("soldiers");
    begin(game.rounds[0]);
    for (const auto* move : {"e4e5", "e5d5", "d5e5", "e5d5", "d5e5", "e5d5", "d5e5", "e5d5"}) {
        pupil.move(move);
    }
    REQUIRE(pupil.wait() == Waiting::reading);
    CHECK(is_told("list_round_lost"));
    CHECK(round() == 0);
    begin(game.rounds[0]);
    follow_hints_to_flags(false);
    CHECK(pupil.has_mark("round", "soldiers/1"));
}

TEST_CASE_METHOD(Playground, "a small game goes on at its next round after a power cut, but not for a sibling") {
    pupil.enter("small_games_scene");
    const SmallGame& game = open("horse");
    begin(game.rounds[0]);
    follow_hints_to_stars();
    console.power_cycle();
    pupil.enter("small_games_scene");
    open("horse");
    begin(game.rounds[1]);
    for (int screens = 0; screens < 2; ++screens) {
        console.press(button::b);
        pupil.change_scene();
    }
    pupil.open_entry("players_scene");
    pupil.tap(button::right);
    for (int answers = 0; answers < 4; ++answers) {
        console.press(button::a);
        pupil.change_scene();
    }
    pupil.open_entry("small_games_scene");
    open("horse");
    begin(game.rounds[0]);
}

}  // namespace xq::test::small_games
