// The coach in jieqi, where it knows no more than the player.
#include <catch2/catch.hpp>

#include "tests/engine/games/coach/table.hpp"
#include "tests/support/match/jieqi_games.hpp"

namespace xq::test {
namespace {

struct CoachedJieqi : CoachedTable {
    /// Red has a chariot on e3, and Black a cannon on b9.
    void sit(const std::string& moves) {
        const auto game =
            xqref::jieqi::Game::replay("jieqi 1 deal RHEPKPEHPCPPCRAApppppaaecrhhkcer options actions " + moves);
        const std::string record = jieqi_record(game);
        const int header_size = console.symbol("KEPT_HEADER_SIZE");
        std::string kept;
        for (const int word : {header_size + static_cast<int>(record.size()), console.symbol("GAME_JIEQI"),
                               static_cast<int>(People::one_pad), 0, 0, 0, 0, 6, 13}) {
            kept += {static_cast<char>(word), static_cast<char>(word >> 8)};
        }
        kept.resize(header_size);
        console.set_bytes("match_kept", kept + record);
        const int match = console.symbol("jieqi_match");
        console.enter_scene("match_resume", {.a = match & 0xFFFF, .x = match >> 16});
        REQUIRE(console.run_until([&] { return console.word("match_playing") != 0; }, 120));
        player.wait_for_turn();
    }
};

}  // namespace

TEST_CASE_METHOD(CoachedJieqi, "in jieqi a warning gives a covered attacker no name") {
    sit("e3e4 a6a5");
    player.try_move(move_at("e4e5"));
    CHECK(player.is_told("TEXT_COACH_COVERED_TAKES_ME"));
    CHECK(console.word("board_danger") == word_of("e6e5"));
}

TEST_CASE_METHOD(CoachedJieqi, "in jieqi a hint says why, and names no covered piece") {
    sit(GENERATE("", "e3e4 a6a5"));
    console.press(host::button::x);
    player.wait_for_turn();
    const bool takes = board_in(console).at(console.byte("board_hint", 1)) != xqref::no_piece;
    const bool turns_up = console.byte("xiangqi_covered", console.byte("board_hint")) != 0;
    REQUIRE((takes || turns_up));
    CHECK(player.is_told(takes ? "TEXT_HINT_TAKES_COVERED" : "TEXT_HINT_TURNS_UP"));
}

TEST_CASE_METHOD(CoachedJieqi, "a look back at jieqi tells who the lost piece was, and playing on keeps the deal") {
    sit("a3a4 a6a5 b2b9");
    player.pause();
    player.choose("TEXT_XIANGQI_RESIGN");
    player.choose("TEXT_XIANGQI_RESIGN");
    player.open_result();
    player.choose("TEXT_MATCH_REVIEW");
    REQUIRE(console.run_until([&] { return console.word("review_open") != 0; }, 10));
    console.run(10);
    console.press(host::button::x);
    console.run(40);
    CHECK(player.is_told("TEXT_REVIEW_LOST_PIECE"));
    CHECK(argument("PIECE") == console.symbol("CAST_BLACK_CANNON"));

    console.press(host::button::a);
    REQUIRE(console.run_until([&] { return !player.ended(); }, 60));
    player.wait_for_turn();
    CHECK(plies() < 3);
    CHECK(console.byte("xiangqi_covered", square_at("b9")) == 1);
    CHECK(recorded_game(console).position().board() == board_in(console));
}

}  // namespace xq::test
