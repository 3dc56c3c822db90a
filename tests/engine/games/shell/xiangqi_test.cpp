// Xiangqi on the cartridge, by pad alone.
#include <catch2/catch.hpp>

#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/match/xiangqi_player.hpp"
#include "xqref/search.hpp"

namespace xq::test {
namespace {

constexpr int no_square = 0xFF;

bool hides_last_move_or_cursor(const host::Console& console) {
    return std::ranges::any_of(
        std::array{console.byte("board_last_move"), console.byte("board_last_move", 1), console.word("board_cursor")},
        [&](int square) { return square != no_square && banner_hides(console, square); });
}

struct XiangqiTable {
    host::Console console{built_cartridge()};
    XiangqiPlayer player{console};

    [[nodiscard]] int plies() const { return console.word("xiangqi_ply"); }

    /// The 20×20 pixels round a square's point.
    [[nodiscard]] std::vector<std::uint16_t> pixels_at(std::string_view name) const {
        const xqref::Square square = square_at(name);
        const int seen = console.word("board_near_side") == 0 ? square : xqref::square_count - 1 - square;
        return screen_pixels(console, console.symbol("FIGURE_XIANGQI_BOARD_X") + 20 * (seen % 9),
                             12 + 20 * (9 - seen / 9), 20, 20);
    }

    void play_all(std::initializer_list<std::string_view> moves) {
        for (const std::string_view move : moves) {
            player.play(move_at(move));
        }
    }

    /// The reference player chooses the person's moves.
    void play_to_the_end() {
        xqref::search::Player adviser(1);
        const int lag = console.word("lag_frames");
        while (!player.ended()) {
            CAPTURE(plies());
            REQUIRE(console.word("lag_frames") == lag);
            REQUIRE_FALSE(hides_last_move_or_cursor(console));
            const xqref::Judge game = recorded_game(console);
            REQUIRE(game.position().board() == board_in(console));
            player.play(adviser.choose(game, xqref::Level::hard, 40'000).move);
        }
        const std::optional<xqref::Verdict> verdict = recorded_game(console).verdict();
        REQUIRE(verdict.has_value());
        CHECK(console.word("xiangqi_reason") == static_cast<int>(verdict.value().reason));
    }
};

}  // namespace

TEST_CASE_METHOD(XiangqiTable, "a piece that is picked up shows where it can go, and can be put back") {
    player.enter();
    player.start({});
    player.press_on(square_at("b2"));
    console.press(host::button::b);
    console.run(2);
    const auto reachable = pixels_at("b5");
    const auto prey = pixels_at("b9");
    const auto out_of_reach = pixels_at("d5");

    console.press(host::button::a);
    console.run(2);
    CHECK(console.word("board_held") == square_at("b2"));
    CHECK(pixels_at("b5") != reachable);
    CHECK(pixels_at("b9") != prey);
    CHECK(pixels_at("d5") == out_of_reach);

    console.press(host::button::b);
    console.run(2);
    CHECK(console.word("board_held") == no_square);
    CHECK(pixels_at("b5") == reachable);
    CHECK(plies() == 0);
}

TEST_CASE_METHOD(XiangqiTable, "a refused move says which rule it broke and points at the blocker") {
    struct Refused {
        std::string_view move;
        std::string_view words;
        std::string_view blocker;
    };
    player.resume_at("4k4/9/9/9/9/2B6/p2CN1P2/1N1A5/CR2K4/R8 w", {.people = People::one_pad});
    for (const Refused& refused : std::initializer_list<Refused>{
             {"b2c0", "TEXT_REFUSED_LEG", "b1"},
             {"b2b4", "TEXT_SHAPE_HORSE", ""},
             {"c4e6", "TEXT_REFUSED_RIVER", ""},
             {"c4e2", "TEXT_REFUSED_EYE", "d3"},
             {"a0a2", "TEXT_REFUSED_BLOCKED", "a1"},
             {"a1a3", "TEXT_REFUSED_SCREEN", ""},
             {"e3d5", "TEXT_REFUSED_GENERALS_FACE", "e9"},
             {"d2c3", "TEXT_REFUSED_ADVISOR_PALACE", ""},
             {"g3g2", "TEXT_REFUSED_RETREAT", ""},
             {"g3h3", "TEXT_REFUSED_SIDEWAYS", ""},
         }) {
        INFO(refused.move);
        player.try_move(move_at(refused.move));
        CHECK(player.is_told(refused.words));
        CHECK(console.word("board_blocker") == (refused.blocker.empty() ? no_square : square_at(refused.blocker)));
        console.press(host::button::b);
    }
    CHECK(plies() == 0);
}

TEST_CASE_METHOD(XiangqiTable, "two people play a game to mate on two pads, and play again") {
    player.enter();
    player.start({.people = People::two_pads});
    const int cursor = console.word("board_cursor");
    console.press(host::button::left, 1);
    CHECK(console.word("board_cursor") == cursor);

    int pad = 0;
    for (const std::string_view move : {"b2e2", "h7e7", "e2e6", "e7e3", "h2h4", "a9a8", "h4e4"}) {
        player.play(move_at(move), pad);
        pad = 1 - pad;
    }
    REQUIRE(player.ended());
    CHECK(player.is_told("TEXT_ENDED_CHECKMATE"));
    CHECK(player.outcome() == Outcome::won);

    player.open_result();
    player.choose("TEXT_MATCH_AGAIN");
    player.wait_for_turn();
    CHECK(board_in(console) == xqref::Position().board());
}

TEST_CASE_METHOD(XiangqiTable, "when the computer starts, the board is turned round and a game is played to its end") {
    const auto level = static_cast<xqref::Level>(GENERATE(range(0, full_run() ? 3 : 1)));
    player.enter();
    player.start({.level = level, .other_starts = true});
    CHECK(plies() == 1);
    CHECK(console.word("board_near_side") == 1);
    const int cursor = console.word("board_cursor");
    console.press(host::button::up);
    CHECK(console.word("board_cursor") == cursor - xqref::file_count);

    play_to_the_end();
    constexpr std::array by_winner = {Outcome::lost, Outcome::won, Outcome::drawn};
    CHECK(player.outcome() == by_winner.at(console.word("xiangqi_winner")));
}

TEST_CASE_METHOD(XiangqiTable, "perpetual check is warned of, and then loses with its rule's number") {
    player.resume_at("3k5/9/9/9/9/9/9/R8/9/5K3 w", {.people = People::one_pad});
    player.play(move_at("a2a9"));
    CHECK(player.is_told("TEXT_XIANGQI_CHECK"));
    play_all({"d9d8", "a9a8", "d8d9", "a8a9", "d9d8", "a9a8", "d8d9"});

    player.try_move(move_at("a8a9"));
    CHECK(player.is_told("TEXT_XIANGQI_WARN_CHECK"));
    CHECK(plies() == 8);

    console.press(host::button::a);
    player.wait_for_turn();
    REQUIRE(player.ended());
    CHECK(player.is_told("TEXT_ENDED_PERPETUAL_CHECK"));
    CHECK(player.outcome() == Outcome::lost);
    CHECK(console.word("text_arguments", 2 * console.symbol("ARG_RULE")) ==
          recorded_game(console).verdict().value().rule);
}

TEST_CASE_METHOD(XiangqiTable, "the side that is stalemated loses") {
    player.resume_at("3k5/9/9/9/9/9/9/9/R8/4K4 w", {});
    player.play(move_at("a1a8"));
    CHECK(player.is_told("TEXT_ENDED_STALEMATE"));
    CHECK(player.outcome() == Outcome::won);
}

TEST_CASE_METHOD(XiangqiTable, "a taken piece rests in its camp until the move is taken back") {
    const auto far_camp = [&] { return screen_pixels(console, 188, 48, 64, 16); };
    player.enter();
    player.start({});
    player.press_on(square_at("b2"));
    console.press(host::button::b);
    const auto empty = far_camp();
    player.play(move_at("b2b9"));
    player.pause();
    player.choose("TEXT_MATCH_CONTINUE");
    CHECK(far_camp() != empty);

    player.pause();
    player.choose("TEXT_XIANGQI_TAKE_BACK");
    player.wait_for_turn();
    CHECK(board_in(console) == xqref::Position().board());
    CHECK(far_camp() == empty);
}

TEST_CASE_METHOD(XiangqiTable, "a banner makes way for the cursor, but never onto the last move, and B closes it") {
    player.resume_at("3k5/9/9/p7p/9/9/9/9/R7R/5K3 w", {.people = People::one_pad});
    REQUIRE(console.word("speech_open") != 0);
    console.press(host::button::b);
    CHECK(console.word("speech_open") == 0);

    player.play(move_at("a1a6"));
    REQUIRE(console.word("speech_open") != 0);
    CHECK(banner_hides(console, square_at("d9")));
    player.point_at(square_at("a9"));
    console.run(4);
    CHECK(console.word("speech_open") == 0);

    player.play(move_at("i6i5"));
    player.play(move_at("a6a4"));
    player.try_move(move_at("i5h5"));
    REQUIRE(player.is_told("TEXT_REFUSED_SIDEWAYS"));
    for (const std::string_view end : {"i0", "i9"}) {
        player.point_at(square_at(end));
        console.run(4);
        CHECK(player.is_told("TEXT_REFUSED_SIDEWAYS"));
        CHECK_FALSE(hides_last_move_or_cursor(console));
    }
}

TEST_CASE_METHOD(XiangqiTable, "the pieces talk as much as the setting says") {
    const auto [setting, greets, boasts] =
        GENERATE(table<int, bool, bool>({{0, true, true}, {1, false, true}, {2, false, false}}));
    settle(console);
    console.set_word("save_talk", setting);
    player.resume_at("3k5/9/9/p8/9/9/R8/9/9/5K3 w", {.people = People::one_pad});
    CHECK((console.word("speech_open") != 0) == greets);
    player.play(move_at("a3a6"));
    CHECK((console.word("speech_open") != 0) == boasts);
}

TEST_CASE_METHOD(XiangqiTable, "when the player has Black, the hero neither is the opponent nor cheers for Red") {
    constexpr int takes = 0x100;
    const auto boasts = [&](const char* piece) {
        return console.call("talk_is_wanted", {.a = console.symbol(piece) + takes}).carry;
    };
    const bool is_black = GENERATE(false, true);
    player.enter();
    player.start({.other_starts = is_black});
    CHECK(console.word("match_cast", 2) != console.symbol("CAST_RED_SOLDIER"));
    CHECK(boasts("CAST_RED_SOLDIER") == !is_black);
    CHECK(boasts("CAST_RED_HORSE"));
    CHECK(boasts("CAST_BLACK_SOLDIER"));
}

TEST_CASE_METHOD(XiangqiTable, "a hint finds the mate") {
    player.resume_at("3k5/R8/9/9/9/9/9/2p6/1R7/5K3 w", {});
    console.press(host::button::x);
    player.wait_for_turn();
    const int hint = console.word("board_hint");
    CHECK(console.word("board_cursor") == (hint & 0xFF));
    player.play({static_cast<xqref::Square>(hint), static_cast<xqref::Square>(hint >> 8)});
    CHECK(player.ended());
}

TEST_CASE_METHOD(XiangqiTable, "while the computer thinks, no frame is missed and cursor, seconds and pause answer") {
    player.enter();
    player.start({.level = xqref::Level::hard});
    player.try_move(move_at("b2b9"));
    REQUIRE(console.run_until([&] { return player.awaiting() == Awaiting::computer; }, 60));
    const int lag = console.word("lag_frames");

    const auto before = pixels_at("c9");
    console.hold(host::button::right);
    console.run(3);  // the frame in which the pad is read, and two more
    CHECK(pixels_at("c9") != before);
    console.hold(host::button::down);  // far enough to chase the banner to the other side
    REQUIRE(console.run_until([&] { return console.word("match_seconds", 2) == 1; }, 62));
    console.hold(0);
    CHECK(xqref::rank_of(static_cast<xqref::Square>(console.word("board_cursor"))) < 3);
    CHECK(console.word("lag_frames") == lag);

    REQUIRE(console.word("thinker_busy") != 0);
    player.pause();
    console.run(240);
    CHECK(plies() == 1);
    CHECK(console.word("stopwatch_seconds") == 1);
    player.choose("TEXT_MATCH_CONTINUE");
    player.wait_for_turn();
    CHECK(plies() == 2);
}

}  // namespace xq::test
