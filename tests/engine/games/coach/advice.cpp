// Warnings, hints and where their words go, by pad.
#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <set>

#include "tests/engine/games/coach/oracle.hpp"
#include "tests/engine/games/coach/table.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {
namespace {

constexpr std::string_view horse_guards_a6 = "3k5/9/2n6/9/9/R8/9/9/9/4K4 w";

}  // namespace

TEST_CASE_METHOD(CoachedTable, "a warning shows the attacker, comes once, and leaves the choice to the player") {
    player.resume_at(horse_guards_a6, {.people = People::one_pad});
    const int late = lag();
    const auto attacker = pixels_on("c7", 0, 0, 20, 20);
    player.try_move(move_at("a4a6"));
    REQUIRE(player.is_told("TEXT_COACH_TAKES_ME"));
    CHECK(argument("PIECE") == console.symbol("CAST_BLACK_HORSE"));
    CHECK(console.word("board_danger") == word_of("c7a6"));
    CHECK(console.run_until([&] { return pixels_on("c7", 0, 0, 20, 20) != attacker; }, 32));
    console.run(260);
    CHECK(player.is_told("TEXT_COACH_TAKES_ME"));
    CHECK(plies() == 0);

    const int answer = GENERATE(host::button::a, host::button::b, host::button::left);
    console.press(answer);
    if (answer != host::button::a) {
        settle(console);
        CHECK(console.word("board_held") == no_square);
        CHECK(console.word("board_danger") == no_move);
        CHECK(console.word("speech_open") == 0);
        CHECK(plies() == 0);
        player.try_move(move_at("a4a6"));
    }
    player.wait_for_turn();
    CHECK(plies() == 1);
    CHECK(lag() == late);
}

TEST_CASE_METHOD(CoachedTable, "a child who keeps pressing A still sees the warning") {
    player.resume_at(horse_guards_a6, {.people = People::one_pad});
    player.press_on(square_at("a4"));
    player.press_on(square_at("a6"));
    for (int presses = 0; presses < 7; ++presses) {
        console.press(host::button::a);
    }
    CHECK(player.is_told("TEXT_COACH_TAKES_ME"));
    CHECK(plies() == 0);
}

TEST_CASE_METHOD(CoachedTable, "a warning names the piece that is left in danger, or the one that would mate") {
    const auto [fen, move, words, piece] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"3k5/2r6/9/9/9/R1N6/9/9/9/4K4 w", "a4a3", "TEXT_COACH_TAKES_FRIEND", "CAST_RED_HORSE"},
        {"3k5/9/9/9/9/9/9/1r7/8r/R3K4 w", "a0a5", "TEXT_COACH_MATE", "CAST_BLACK_CHARIOT"},
    }));
    player.resume_at(fen, {});
    player.try_move(move_at(move));
    CHECK(player.is_told(words));
    CHECK(argument("PIECE") == console.symbol(piece));
    player.pause();
    player.choose("TEXT_MATCH_CONTINUE");
    CHECK(console.word("board_held") == no_square);
    CHECK(board_in(console) == xqref::Position::from_fen(fen).board());
}

TEST_CASE_METHOD(CoachedTable, "with the coach off, a move is made at once") {
    console.set_word("setting_coach", 0);
    player.resume_at(horse_guards_a6, {.people = People::one_pad});
    player.try_move(move_at("a4a6"));
    player.wait_for_turn();
    CHECK(plies() == 1);
}

TEST_CASE_METHOD(CoachedTable, "a hint says why, and marks the piece that it speaks of") {
    const auto [fen, words, piece] = GENERATE(table<std::string, std::string, std::string>({
        {"3k5/R8/9/9/9/9/9/2p6/1R7/5K3 w", "TEXT_HINT_MATES", ""},
        {"4k4/9/9/7R1/R8/2p6/9/9/9/3K5 w", "TEXT_HINT_FORCES", ""},
        {"2baka3/9/4b4/r8/9/R8/9/9/9/2BAKAB2 w", "TEXT_HINT_WINS", "a6"},
        {"2baka3/9/4b4/r8/9/9/9/9/9/N1BAKAB2 w", "TEXT_HINT_FLEES", "a6"},
    }));
    player.resume_at(fen, {});
    const int late = lag();
    for (int asked = 0; asked < 2; ++asked) {
        console.press(host::button::x);
        player.wait_for_turn();
        CHECK(player.is_told(words));
        CHECK(console.byte("board_danger") == (piece.empty() ? no_square : square_at(piece)));
        CHECK_FALSE(hides({"board_hint", "board_danger"}));
    }
    CHECK(lag() == late);
}

TEST_CASE_METHOD(CoachedTable, "with both ends of the board in use, a refusal goes to the middle and the panel stays") {
    player.resume_at("3k1a2r/9/9/9/9/9/9/9/R8/1N2K4 w", {.people = People::one_pad});
    player.play(move_at("a1c1"));
    player.play(move_at("i9h9"));
    player.try_move(move_at("b0b1"));
    console.run(60);
    REQUIRE(player.is_told("TEXT_SHAPE_HORSE"));
    CHECK_FALSE(hides({"board_last_move"}));
    const auto name = slot_pixels(console, "XIANGQI", "PLAYER_NAME");
    console.press(host::button::b);
    settle(console);
    const auto without_rim = [&](std::vector<std::uint16_t> pixels) {
        pixels.resize(pixels.size() / 2 + pixels.size() / 4);
        return pixels;
    };
    CHECK(without_rim(slot_pixels(console, "XIANGQI", "PLAYER_NAME")) == without_rim(name));
}

TEST_CASE_METHOD(TimedTable, "in careless games no frame is late, and no talk hides what matters") {
    const int moves = full_run() ? 600 : 24;
    xqref::Random random(3);
    std::set<int> slots;
    std::vector<int> delays;
    int warnings = 0;
    player.enter();
    player.start({.people = People::one_pad});
    int late = lag();
    const auto watch = [&](std::string_view when) {
        INFO(when);
        REQUIRE(lag() == late);
        REQUIRE_FALSE(hides({"board_last_move", "board_hint", "board_danger"}));
        const int blocker = console.word("board_blocker");
        REQUIRE_FALSE((blocker != no_square && banner_hides(console, blocker)));
        if (console.word("speech_open") != 0) {
            slots.insert(console.word("talk_slot"));
        }
    };
    for (int made = 0; made < moves; ++made) {
        const xqref::Position position = recorded_game(console).position();
        CAPTURE(made, position.fen());
        const xqref::MoveList legal = position.legal_moves();
        const xqref::Move move = legal[random.below(legal.size())];
        CAPTURE(+move.from, +move.to);
        player.press_on(move.from);
        watch("picked up");
        const auto wrong = static_cast<xqref::Square>(random.below(xqref::square_count));
        if (position.at(wrong) == xqref::no_piece && !position.is_legal({move.from, wrong})) {
            player.press_on(wrong);
            REQUIRE(console.word("speech_open") != 0);
            watch("refused");
        }
        player.point_at(move.to);
        watch("on the way");

        const int before = plies();
        console.hold(host::button::a);
        const long pressed = console.frames_run();
        REQUIRE(console.run_until([&] { return console.word("lifted_steps") != 0; }, 30));
        console.hold(0);
        const auto has_answered = [&] {
            return console.word("board_danger") != no_move || (plies() > before && console.word("board_sliding") == 0);
        };
        REQUIRE(console.run_until(has_answered, 300));
        delays.push_back(static_cast<int>(console.frames_run() - pressed));
        player.wait_for_turn();
        if (plies() == before) {
            ++warnings;
            watch("warned");
            console.press(host::button::a);
            player.wait_for_turn();
        }
        watch("moved");
        if (player.ended()) {
            player.open_result();
            player.choose("TEXT_MATCH_AGAIN");
            player.wait_for_turn();
            late = lag();
        }
    }
    std::ranges::sort(delays);
    fmt::print("frames from the press to the landing or warning: median {}, 95% within {}, most {}; {} warnings\n",
               delays[moves / 2], delays[moves * 95 / 100], delays.back(), warnings);
    CHECK(delays[moves / 2] <= 30);
    CHECK(warnings > 0);
    CHECK(slots.size() > 2);
}

}  // namespace xq::test
