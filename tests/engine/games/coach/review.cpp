// Looking back over a game, and playing on from it, by pad.
#include <catch2/catch.hpp>

#include "tests/engine/games/coach/table.hpp"

namespace xq::test {
namespace {

struct Review : CoachedTable {
    void play_all(std::initializer_list<std::string_view> moves) {
        for (const std::string_view move : moves) {
            player.play(move_at(move));
        }
    }

    void resign() {
        player.pause();
        player.choose("TEXT_XIANGQI_RESIGN");
        player.choose("TEXT_XIANGQI_RESIGN");
    }

    void open() {
        player.open_result();
        player.choose("TEXT_MATCH_REVIEW");
        REQUIRE(console.run_until([&] { return console.word("review_open") != 0; }, 10));
        console.run(10);
    }

    void press(int button) {
        console.press(button);
        console.run(40);
    }

    void play_on() {
        console.press(host::button::a);
        REQUIRE(console.run_until([&] { return !player.ended(); }, 60));
        player.wait_for_turn();
    }

    /// Won, lost and drawn.
    [[nodiscard]] std::string tally() const {
        constexpr int offset = 12;
        return console.read(console.symbol("match_records") + console.symbol("GAME_RECORD_SIZE") + offset, 6);
    }
};

}  // namespace

TEST_CASE_METHOD(Review, "a game is stepped through, and shows the moves that lost a chariot, a cannon and the game") {
    player.enter();
    player.start({.people = People::one_pad});
    play_all({"a0a1", "a9a8", "a1d1", "i9i7", "d1d8", "a8d8", "b2e2", "b7b1", "e2e6", "b1c1", "h2h4", "c1c2", "b0c2",
              "d8d7", "h4e4"});
    REQUIRE(player.ended());
    const xqref::Judge game = recorded_game(console);
    open();
    CHECK(player.is_told("TEXT_REVIEW_TURNS"));
    CHECK(argument("TURNS") == 3);
    const int late = lag();

    const auto expect_turn = [&](int ply, std::string_view words, std::string_view cost, std::string_view answer) {
        press(host::button::x);
        CHECK(plies() == ply);
        CHECK(player.is_told(words));
        CHECK(argument("PIECE") == console.symbol(cost));
        CHECK(console.word("board_danger") == word_of(answer));
        CHECK_FALSE(hides({"board_last_move", "board_danger"}));
    };
    expect_turn(5, "TEXT_REVIEW_LOST_PIECE", "CAST_RED_CHARIOT", "a8d8");
    expect_turn(12, "TEXT_REVIEW_LOST_PIECE", "CAST_BLACK_CANNON", "b0c2");
    expect_turn(14, "TEXT_REVIEW_LOST_GAME", "CAST_BLACK_GENERAL", "h4e4");

    console.hold(host::button::left);
    REQUIRE(console.run_until([&] { return console.word("review_ply") == 0; }, 200));
    console.hold(0);
    console.run(40);
    CHECK(board_in(console) == xqref::Position().board());
    CHECK(pixels_on("a0", 4, 2, 11, 15) == pixels_on("i0", 4, 2, 11, 15));
    press(host::button::right);
    CHECK(console.word("board_last_move") == word_of("a0a1"));
    CHECK(lag() == late);

    press(host::button::b);
    settle(console);
    CHECK(result_stage(console) == ResultStage::menu);
    CHECK(player.is_told("TEXT_ENDED_CHECKMATE"));
    CHECK(argument("SIDE") == 0);
    CHECK(recorded_game(console).position() == game.position());
}

TEST_CASE_METHOD(Review, "a fork is blamed on the move that allowed it, and two people play that move again") {
    player.resume_at("3k5/3r5/9/9/9/N8/9/6N2/9/5K3 w", {.people = People::one_pad});
    play_all({"g2h4", "d8d4", "h4i6", "d4a4"});
    resign();
    open();
    press(host::button::x);
    CHECK(plies() == 1);
    CHECK(console.word("board_danger") == word_of("d8d4"));

    press(host::button::b);
    settle(console);
    CHECK(console.word("xiangqi_over") != 0);
    CHECK(player.is_told("TEXT_ENDED_RESIGNATION"));
    open();
    press(host::button::x);
    play_on();
    CHECK(plies() == 0);
    CHECK(console.word("match_seat") == 0);
}

TEST_CASE("a game that is played on is saved, and is neither counted again nor wins a medal") {
    Review table;
    auto& [console, player] = static_cast<CoachedTable&>(table);
    go_to_hall(console);
    player.resume_at("3k5/R8/9/9/9/9/9/2p6/1R7/5K3 w", {.level = xqref::rung(1)});
    player.play(move_at("b1b2"));
    table.resign();
    table.open();
    const std::string counted = table.tally();
    const std::string marks = console.bytes("save_marks", 16);
    CHECK(counted == std::string("\0\0\1\0\0\0", 6));

    table.press(host::button::left);
    table.play_on();
    CHECK(player.is_told("TEXT_REVIEW_PRACTICE"));
    CHECK(table.plies() == 0);
    CHECK(recorded_game(console).position().board() == board_in(console));

    console.power_cycle();
    go_to_hall(console);
    player.enter();
    player.choose("TEXT_MATCH_GO_ON");
    player.wait_for_turn();
    player.play(move_at("b1b9"));
    REQUIRE(player.outcome() == Outcome::won);
    player.open_result();
    CHECK(table.tally() == counted);
    CHECK(console.bytes("save_marks", 16) == marks);
    CHECK(console.word("match_kept") == 0);

    player.choose("TEXT_MATCH_AGAIN");
    player.wait_for_turn();
    table.resign();
    CHECK(table.tally() == std::string("\0\0\2\0\0\0", 6));
}

TEST_CASE_METHOD(Review, "a chapter's game wins its opponent's medal, or else can be played on") {
    constexpr int gold_medal = 2;
    const bool wins = GENERATE(false, true);
    player.resume_at("3k5/R8/9/9/9/9/9/2p6/1R7/5K3 w", {});
    console.set_word("match_is_errand", 1);
    if (wins) {
        player.play(move_at("b1b9"));
        CHECK(console.word("match_medal") == gold_medal);
    } else {
        resign();
    }
    open();
    press(host::button::a);
    console.run(60);
    CHECK(player.ended() == wins);
    CHECK(player.is_told("TEXT_REVIEW_AGAIN") == !wins);
}

}  // namespace xq::test
