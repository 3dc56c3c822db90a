#include "tests/engine/reference/xiangqi/helpers.hpp"
#include "tests/support/xiangqi/random_games.hpp"
#include "xqref/bot.hpp"

namespace xq::test {

using namespace xqref;

TEST_CASE("a refusal is the most specific, points at the blocker, and changes nothing") {
    const std::string_view open = "3k5/9/9/9/9/2B6/9/3A1K3/9/9 w";
    const auto [fen, move, code, blocker] = GENERATE_COPY(table<std::string_view, const char*, const char*, int>({
        {start_fen, "", "bad_move", -1},
        {start_fen, "j0j1", "bad_move", -1},
        {start_fen, "a0a0", "bad_move", -1},
        {start_fen, "\xFF\xFE", "bad_move", -1},
        {start_fen, "h9g7", "not_your_turn", -1},
        {start_fen, "e4e5", "no_piece", -1},
        {start_fen, "a0b0", "own_piece", make_square(1, 0)},
        {start_fen, "b0b1", "not_legal", -1},
        {start_fen, "e0e2", "not_legal", -1},
        {start_fen, "a3a5", "not_legal", -1},
        {start_fen, "a0a5", "not_legal", make_square(0, 3)},
        {start_fen, "h2h8", "not_legal", make_square(7, 7)},
        {start_fen, "b0d1", "horse_leg_blocked", make_square(2, 0)},
        {start_fen, "h2h7", "cannon_needs_one_screen", -1},
        {"3k5/4r4/4p4/4p4/9/9/9/4C4/9/4K4 w", "e2e8", "cannon_needs_one_screen", make_square(4, 7)},
        {start_fen, "a3a2", "soldier_no_retreat", -1},
        {start_fen, "a3b3", "soldier_no_sideways", -1},
        {open, "f2g2", "general_leaves_palace", -1},
        {open, "d2c3", "advisor_leaves_palace", -1},
        {open, "c4e6", "elephant_crosses_river", -1},
        {"3k5/9/9/9/9/9/9/9/3p5/2B2K3 w", "c0e2", "elephant_eye_blocked", make_square(3, 1)},
        {"4k4/9/9/9/9/9/9/4N4/9/4K4 w", "e2c3", "generals_face", make_square(4, 9)},
        {"3k5/4r4/9/9/9/9/9/4N4/9/4K4 w", "e2c3", "in_check", make_square(4, 8)},
        {"3k5/4r4/9/9/9/9/9/N8/9/4K4 w", "a2c3", "in_check", make_square(4, 8)},
        {"R2k5/R8/9/9/9/9/9/9/9/4K4 b", "d9d8", "game_over", -1},
    }));
    INFO(move);
    Game game(Seed{}, Seat::p1, fen);
    const Game before = game;
    const Refusal refusal = game.play(move).value();
    CHECK(name(refusal.code) == code);
    CHECK((refusal.blocker ? *refusal.blocker : -1) == blocker);
    CHECK(refusal.message.ends_with('.'));
    CHECK(game.log() == before.log());
    CHECK(game.position() == before.position());
}

TEST_CASE("exactly the legal moves are not refused") {
    for (int seed = 0; seed < 30; ++seed) {
        const Position position = random_game(seed, 5 * seed).position();
        const MoveList legal = position.legal_moves();
        int disagreements = 0;
        for (Square from = 0; from <= square_count; ++from) {
            for (Square to = 0; to <= square_count; ++to) {
                const bool listed = std::find(legal.begin(), legal.end(), Move{from, to}) != legal.end();
                const bool accepted = !refusal_of(position, {from, to});
                disagreements += listed == accepted && listed == position.is_legal({from, to}) ? 0 : 1;
            }
        }
        CHECK(disagreements == 0);
    }
}

TEST_CASE("a bad construction throws") {
    CHECK_THROWS_WITH(Game(std::vector<std::uint8_t>(31)), Catch::Contains("32 bytes"));
    CHECK_THROWS_AS(Game(Seed{}, static_cast<Seat>(2)), std::invalid_argument);
    CHECK_THROWS_AS(Game(Seed{}, Seat::p1, "9/9"), PositionError);
}

TEST_CASE("either seat can play red, and only in its turn") {
    Game game(Seed{}, Seat::p2);
    CHECK(game.turn() == Seat::p2);
    CHECK(game.legal().size() == 44);
    CHECK(game.play(Seat::p1, "h2e2").value().code == RefusalCode::not_your_turn);
    CHECK_FALSE(game.play(Seat::p2, "h2e2"));
    CHECK(game.turn() == Seat::p1);
    CHECK(played("3k5/R8/9/9/9/9/9/9/1R7/4K4 w", "b1b9", Seat::p2).winner() == Seat::p2);
}

TEST_CASE("resigning ends the game, and only then is the seed readable") {
    const Seed seed{1, 2, 3};
    Game game(seed);
    CHECK_FALSE(game.seed());
    CHECK_FALSE(game.result());
    CHECK_FALSE(game.resign(Seat::p2));
    CHECK(game.status() == Status::finished);
    CHECK(game.result() == Result{Seat::p1, Reason::resignation});
    CHECK(game.seed() == seed);
    CHECK_FALSE(game.turn());
    CHECK(game.legal().empty());
    CHECK(game.resign(Seat::p1).value().code == RefusalCode::game_over);
    CHECK(game.play("h2e2").value().code == RefusalCode::game_over);
}

TEST_CASE("a log rebuilds its game") {
    for (int seed = 0; seed < 6; ++seed) {
        Game game(Seed{}, seed % 2 == 0 ? Seat::p1 : Seat::p2, random_game(seed, seed).position().fen());
        Random random(seed);
        for (int ply = 0; ply < 100 * seed && game.turn(); ++ply) {
            REQUIRE_FALSE(game.play(to_iccs(random_move(game.position(), random))));
        }
        game.resign(Seat::p1);
        const Replay again = replay(Seed{}, game.log());
        CHECK_FALSE(again.refusal);
        CHECK(again.game.position() == game.position());
        CHECK(again.game.result() == game.result());
        CHECK(again.game.log() == game.log());
    }
}

TEST_CASE("a log of version 1 stays readable, and an altered one is refused at that move") {
    const std::string log =
        "xqref-log 1 p1 rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1\n"
        "p1 h2e2 78ffab5cf40ea879\n"
        "p2 h9g7 90c53b457002e978\n"
        "p1 h0g2 214341be87133891\n";
    CHECK(played(start_fen, "h2e2 h9g7 h0g2").log() == log);
    CHECK(replay(Seed{}, log).index == 3);

    const auto [was, now, index, code] = GENERATE(table<std::string, std::string, std::size_t, RefusalCode>({
        {"h9g7", "h9i7", 1, RefusalCode::bad_move},
        {"h9g7", "h9f8", 1, RefusalCode::horse_leg_blocked},
        {"p1 h0g2", "p2 h0g2", 2, RefusalCode::not_your_turn},
        {"p1 h0g2", "p1 resign", 2, RefusalCode::bad_move},
        {"RNBAKABNR", "1NBAKABNR", 0, RefusalCode::bad_move},
    }));
    std::string altered = log;
    const Replay stopped = replay(Seed{}, altered.replace(altered.find(was), was.size(), now));
    CHECK(stopped.refusal.value().code == code);
    CHECK(stopped.index == index);
    CHECK(stopped.game.judge().moves().size() == index);
}

TEST_CASE("a log is read with the spaces, empty lines and marks that editors add") {
    const std::string log = played(start_fen, "h2e2 h9g7").log();
    std::string spaced = "\uFEFF \r\n";
    std::string utf16 = "\xFF\xFE";
    for (const char byte : log) {
        spaced += byte == '\n' ? " \r\n \t\r\n  " : byte == ' ' ? "\u00A0\t" : std::string(1, byte);
        utf16 += {byte, '\0'};
    }
    for (const std::string& saved : {spaced, utf16}) {
        const Replay again = replay(Seed{}, saved);
        CHECK_FALSE(again.refusal);
        CHECK(again.game.log() == log);
    }
    const Replay stopped = replay(Seed{}, spaced.replace(spaced.find("h9g7"), 4, "h9i7"));
    CHECK(stopped.index == 1);
    CHECK(stopped.line == 6);
}

TEST_CASE("a game may play on past a counter, but not past its real end") {
    const Judge drawn = game_ending_in(Reason::progress, 0);
    Game game(Seed{}, Seat::p1, drawn.start().fen(), AtRuling::play_on);
    for (const Move move : drawn.moves()) {
        REQUIRE_FALSE(game.play(to_iccs(move)));
    }
    CHECK(game.play("nonsense").value().code == RefusalCode::bad_move);
    CHECK(game.passed().empty());
    for (int more = 0; more < 3; ++more) {
        REQUIRE_FALSE(game.play(to_iccs(game.position().legal_moves()[0])));
    }
    REQUIRE(game.passed().size() == 1);
    CHECK(game.passed()[0].index == drawn.moves().size());
    CHECK(game.passed()[0].result.reason == Reason::progress);
    CHECK(replay(Seed{}, game.log()).refusal.value().code == RefusalCode::game_over);
    CHECK(replay(Seed{}, game.log(), AtRuling::play_on).game.log() == game.log());

    Game mated(Seed{}, Seat::p1, "R2k5/R8/9/9/9/9/9/9/9/4K4 b", AtRuling::play_on);
    CHECK(mated.play("d9d8").value().code == RefusalCode::game_over);
}

TEST_CASE("a log of another version, or no log at all, says so") {
    CHECK_THROWS_WITH(replay(Seed{}, "xqref-log 2 p1 " + std::string(start_fen)), Catch::Contains("newer"));
    CHECK_THROWS_WITH(replay(Seed{}, ""), Catch::Contains("not a game log"));
}

TEST_CASE("the bot plays a game to its end, and beats random moves") {
    Game game(Seed{});
    Bot bot(Level::normal, 1);
    Random random(1);
    while (game.turn()) {
        const bool bots_turn = game.turn() == Seat::p2;
        REQUIRE_FALSE(game.play(bots_turn ? bot.choose(game).value() : to_iccs(random_move(game.position(), random))));
    }
    CHECK(game.winner() == Seat::p2);
    CHECK_FALSE(bot.choose(game));
}

}  // namespace xq::test
