// The computer thinks while the person does, and its twin can follow it.
#include <catch2/catch.hpp>

#include "engine/reference/src/search/searcher.hpp"
#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/match/xiangqi_player.hpp"
#include "tests/support/xiangqi/bench_fens.hpp"

namespace xq::test {
namespace {

using xqref::Level;
using xqref::Move;
using xqref::search::guess_nodes;

constexpr auto hint = static_cast<Level>(3);

struct PonderingTable {
    host::Console console{built_cartridge()};
    XiangqiPlayer player{console};
    xqref::search::Player twin;

    void sit_down(const TableSetup& setup) { player.resume_at(bench_fens[0], setup); }

    [[nodiscard]] bool is_pondering() const { return console.word("pastime_running") != 0; }

    /// The twin ponders for as long as the cartridge has.
    void follow(const xqref::Judge& game) { twin.ponder(game, Level::hard, console.word("search_pondered")); }

    /// The move that a computer with no memory expects.
    [[nodiscard]] Move likely_move() const {
        xqref::Random unused;
        const xqref::search::Budget budget{guess_nodes, guess_nodes, xqref::search::most_effort};
        return xqref::search::Searcher().think(recorded_game(console), {budget}, unused).move;
    }

    /// Plays the person's move, and compares the replies. Gives the frames that the person waited.
    int exchange(Move move) {
        xqref::Judge game = recorded_game(console);
        const int lag = console.word("lag_frames");
        player.try_move(move);
        CHECK(console.word("lag_frames") == lag);
        REQUIRE(console.run_until([&] { return player.awaiting() == Awaiting::computer; }, 120));
        follow(game);
        game.play(move);
        const long asked = console.frames_run();
        REQUIRE(console.run_until([&] { return player.awaiting() != Awaiting::computer; }, 240));
        const long waited = console.frames_run() - asked;
        player.wait_for_turn();
        const xqref::search::Choice reply = twin.choose(game, Level::hard);
        CHECK(recorded_game(console).moves().back() == reply.move);
        CHECK(console.word("search_nodes") == reply.nodes);
        CHECK(console.word("search_depth") == reply.depth);
        return static_cast<int>(waited);
    }
};

}  // namespace

TEST_CASE_METHOD(PonderingTable, "the twins reply alike however long the person takes, and no frame is missed") {
    sit_down({.level = Level::hard});
    for (const int frames : {0, 37, 150}) {
        CAPTURE(frames);
        REQUIRE(is_pondering());
        const int lag = console.word("lag_frames");
        console.run(frames);
        CHECK(console.word("lag_frames") == lag);
        exchange(likely_move());
    }
}

TEST_CASE_METHOD(PonderingTable, "a move that the computer expected is answered at once, and from no less deep") {
    sit_down({.level = Level::hard});
    const Move move = likely_move();
    xqref::Judge game = recorded_game(console);
    game.play(move);
    const xqref::search::Choice unprepared = xqref::search::Player().choose(game, Level::hard);
    REQUIRE(console.run_until([&] { return !is_pondering(); }, 900));
    CHECK(exchange(move) <= 31);  // the pause that every move has
    CHECK(console.word("search_depth") >= unprepared.depth);
}

TEST_CASE_METHOD(PonderingTable, "the twins stay alike when a hint or a take-back ends the pondering") {
    sit_down({.level = Level::hard});
    const xqref::Judge start = recorded_game(console);
    console.press(host::button::x);
    player.wait_for_turn();
    follow(start);
    static_cast<void>(twin.choose(start, hint));
    exchange(likely_move());

    const xqref::Judge regretted = recorded_game(console);
    player.pause();
    player.choose("TEXT_XIANGQI_TAKE_BACK");
    player.wait_for_turn();
    REQUIRE(recorded_game(console).moves().empty());
    follow(regretted);
    exchange(likely_move());
}

TEST_CASE_METHOD(PonderingTable, "a search that is not over by the fourth second gives its best move so far") {
    constexpr int four_seconds = 240;
    constexpr int left = 25;
    sit_down({.level = Level::hard});
    player.try_move(move_at("a3a4"));
    REQUIRE(console.run_until([&] { return player.awaiting() == Awaiting::computer; }, 120));
    console.run(35);
    REQUIRE(console.word("thinker_busy") != 0);
    const int whole_search = twin.choose(recorded_game(console), Level::hard).nodes;
    console.set_word("xiangqi_waited", four_seconds - left);
    CHECK(console.run_until([&] { return player.awaiting() != Awaiting::computer; }, left));
    CHECK(console.word("search_nodes") < whole_search * 3 / 4);
    player.wait_for_turn();
    CHECK(recorded_game(console).moves().size() == 2);
    console.run(10);
    CHECK(is_pondering());
}

TEST_CASE_METHOD(PonderingTable, "only the top level ponders") {
    sit_down(GENERATE(TableSetup{.level = Level::normal}, TableSetup{.level = xqref::rung(xqref::rung_count - 1)},
                      TableSetup{People::one_pad, Level::hard}));
    CHECK_FALSE(is_pondering());
}

TEST_CASE_METHOD(PonderingTable, "while the computer thinks, frames last, but a press still shows at once") {
    sit_down({.level = Level::hard});
    player.try_move(move_at("a3a4"));
    REQUIRE(console.run_until([&] { return console.word("frames_passed") > 1; }, 120));
    for (const int pause : {1, 2, 3, 4}) {
        console.run(pause);
        const int cursor = console.word("board_cursor");
        console.hold(host::button::right);
        console.run(2);
        console.hold(0);
        CHECK(console.word("board_cursor") == cursor + 1);
        CHECK(player.awaiting() == Awaiting::computer);
    }
}

TEST_CASE_METHOD(PonderingTable, "a banner stays as long, whether or not frames last under it") {
    const auto banner_frames = [&](const TableSetup& setup) {
        console.power_cycle();
        player.resume_at(bench_fens[5], setup);
        player.try_move(move_at("c6e7"));
        REQUIRE(console.run_until([&] { return console.word("speech_open") != 0; }, 60));
        REQUIRE(console.run_until(
            [&] { return console.word("typewriter_state") != console.symbol("TYPEWRITER_TYPING"); }, 120));
        console.set_word("thought_frames", 200);  // Or the computer's move would close the banner.
        const long typed = console.frames_run();
        const int said = console.word("speech_string");
        int longest = 0;
        REQUIRE(console.run_until(
            [&] {
                longest = std::max(longest, console.word("frames_passed") + 1);  // With the one that shows now.
                return console.word("speech_open") == 0 || console.word("speech_string") != said;
            },
            120));
        return std::pair(console.frames_run() - typed, longest);
    };
    const auto [plain, one] = banner_frames({People::one_pad});
    const auto [lasting, beat] = banner_frames({.level = Level::hard});
    CHECK(one == 1);
    CHECK(beat == 8);
    CHECK(std::abs(lasting - plain) <= beat);
}

}  // namespace xq::test
