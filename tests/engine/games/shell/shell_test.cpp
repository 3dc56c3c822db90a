// What the games share, seen through xiangqi.
#include <catch2/catch.hpp>
#include <set>

#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/match/xiangqi_player.hpp"

namespace xq::test {
namespace {

struct Shell {
    host::Console console{built_cartridge()};
    XiangqiPlayer player{console};
};

}  // namespace

TEST_CASE_METHOD(Shell, "a game goes on after a power cut, and resigning it counts as a loss") {
    const int xiangqi_losses = console.symbol("GAME_RECORD_SIZE") + 14;
    player.enter();
    player.start({.other_starts = true});
    player.play(move_at("a6a5"));
    const xqref::Board board = board_in(console);

    console.power_cycle();
    player.enter();
    player.choose("TEXT_MATCH_GO_ON");
    player.wait_for_turn();
    CHECK(board_in(console) == board);
    CHECK(console.word("board_near_side") == 1);

    player.pause();
    player.choose("TEXT_XIANGQI_RESIGN");
    player.choose("TEXT_MATCH_KEEP_PLAYING");
    CHECK_FALSE(player.ended());
    player.pause();
    player.choose("TEXT_XIANGQI_RESIGN");
    player.choose("TEXT_XIANGQI_RESIGN");
    CHECK(player.is_told("TEXT_ENDED_RESIGNATION"));
    CHECK(player.outcome() == Outcome::lost);
    CHECK(console.word("match_records", xiangqi_losses) == 1);
    CHECK(console.word("match_kept") == 0);
}

TEST_CASE_METHOD(Shell, "the pause menu shows the rules, restarts and leaves") {
    const auto board_pixels = [&] { return screen_pixels(console, 0, 100, 184, 24); };
    player.enter();
    player.start({.people = People::one_pad});
    player.play(move_at("a3a4"));
    player.point_at(square_at("a0"));
    const auto river = board_pixels();

    player.pause();
    player.choose("TEXT_MATCH_RULES");
    CHECK(board_pixels() != river);
    console.press(host::button::b);
    console.run(8);
    settle(console);
    CHECK(board_pixels() == river);

    player.pause();
    player.choose("TEXT_MATCH_RESTART");
    player.choose("TEXT_MATCH_RESTART");
    CHECK(board_in(console) == xqref::Position().board());

    player.pause();
    player.choose("TEXT_MATCH_LEAVE");
    CHECK(console.word("match_playing") == 0);
}

TEST_CASE_METHOD(Shell, "the same presses give other seeds at each power-on") {
    std::set<int> seeds;
    for (int boot = 0; boot < 3; ++boot) {
        settle(console);
        seeds.insert(console.call("match_seed").a);
        console.power_cycle();
    }
    CHECK(seeds.size() == 3);
}

TEST_CASE_METHOD(Shell, "a piece has several lines, and never says one twice running") {
    player.enter();
    player.start({.people = People::one_pad});
    std::vector<int> lines;
    for (int game = 0; game < 5; ++game) {
        REQUIRE(console.word("speech_open") != 0);
        lines.push_back(console.word("speech_string"));
        player.pause();
        player.choose("TEXT_MATCH_RESTART");
        player.choose("TEXT_MATCH_RESTART");
    }
    CHECK(std::adjacent_find(lines.begin(), lines.end()) == lines.end());
}

}  // namespace xq::test
