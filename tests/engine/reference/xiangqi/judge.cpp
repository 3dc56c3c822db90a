#include "tests/engine/reference/xiangqi/helpers.hpp"
#include "tests/support/xiangqi/public_data.hpp"
#include "tests/support/xiangqi/random_games.hpp"
#include "tests/support/xiangqi/uncovering_loops.hpp"

namespace xq::test {

using namespace xqref;

TEST_CASE("the public repetition cases are ruled rightly, also with colours swapped and files mirrored") {
    for (const RepetitionCase& loop : repetition_cases()) {
        INFO(loop.id);
        Judge game(loop.start);
        for (const Move move : loop.moves) {
            REQUIRE_FALSE(game.verdict());
            game.play(move);
        }
        const Verdict verdict = game.verdict().value();
        CHECK(verdict.winner == loop.winner);
        CHECK(name(verdict.reason) == loop.reason);
        CHECK(verdict.rule == loop.rule);
    }
}

TEST_CASE("a loop is ruled on at its third occurrence, with its rule and its moves") {
    const auto [fen, cycle, winner, reason, rule] =
        GENERATE(table<std::string_view, std::string, std::optional<Seat>, Reason, int>({
            // Idle moves, which threaten mate once Red's general holds the middle file.
            {"3k5/9/9/9/9/9/9/9/9/R4K3 w", "a0a1 d9d8 a1a0 d8d9", {}, Reason::no_violation, 5},
            {"3k5/9/9/9/9/9/9/9/9/R3K4 w", "a0a1 d9d8 a1a0 d8d9", {}, Reason::no_violation, 9},
            {"3k5/R8/9/9/9/9/9/9/9/4K4 w", "a8a9 d9d8 a9a8 d8d9", Seat::p2, Reason::perpetual_check, 6},
            // A chariot follows a cannon: alone, guarded, and guarded by a pinned chariot.
            {"3k5/9/1c7/9/9/9/9/9/R8/4K4 w", "a1b1 b7a7 b1a1 a7b7", Seat::p2, Reason::perpetual_chase, 18},
            {"3k5/9/1c5r1/9/9/9/9/9/R8/4K4 w", "a1b1 b7a7 b1a1 a7b7", {}, Reason::no_violation, 17},
            {"3k5/9/1c1r5/9/9/3R5/9/9/R8/4K4 w", "a1b1 b7a7 b1a1 a7b7", Seat::p2, Reason::perpetual_chase, 34},
            // A soldier may chase.
            {"3k5/9/1c7/P8/9/9/9/9/9/4K4 w", "a6b6 b7a7 b6a6 a7b7", {}, Reason::no_violation, 29},
        }));
    INFO(fen);
    const Result result = played(fen, cycle + " " + cycle).result().value();
    CHECK(result.winner == winner);
    CHECK(result.reason == reason);
    CHECK(result.rule == rule);
    REQUIRE(result.loop.size() == 8);
    CHECK(result.loop[0] == cycle.substr(0, 4));
}

TEST_CASE("a guard is false if taking back leaves a check that the capture uncovered") {
    for (const auto& [fen, cycle, winner] : uncovering_loops) {
        INFO(fen);
        Judge game(Position::from_fen(fen));
        for (int ply = 0; ply < 8; ++ply) {
            game.play(from_iccs(cycle[ply % 4]).value());
        }
        CHECK(game.verdict().value().winner == winner);
        CHECK(game.verdict().value().rule == (winner ? 34 : 17));
    }
}

TEST_CASE("a side with no legal move has lost at once, in check or not") {
    CHECK(played("R2k5/R8/9/9/9/9/9/9/9/4K4 b", "").result() == Result{Seat::p1, Reason::checkmate});
    CHECK(played("3k5/R8/9/9/9/9/9/9/9/4K4 b", "").result() == Result{Seat::p1, Reason::stalemate});
}

TEST_CASE("each counter draws at its limit") {
    CHECK(game_ending_in(Reason::progress, 0).counters().progress == 60);
    CHECK(game_ending_in(Reason::effective, 0).counters().effective == 240);
    const Judge longest = game_ending_in(Reason::moves, 0);
    CHECK(longest.moves().size() == 600);
    CHECK(longest.verdict() == Verdict{std::nullopt, Reason::moves});
}

TEST_CASE("only a capture, or a crossed soldier's step forward, is progress") {
    const std::string_view fen = "3k5/9/9/9/8p/P8/9/9/9/4K3R w";
    CHECK(played(fen, "a4a5 d9d8 a5b5").judge().counters().progress == 3);
    CHECK(played(fen, "a4a5 d9d8 a5a6").judge().counters().progress == 0);
    CHECK(played(fen, "a4a5 d9d8 i0i5").judge().counters().progress == 0);
}

TEST_CASE("a check, a chase and the reply to one are not effective moves") {
    const std::string_view fen = "3k5/9/1c7/9/9/9/9/9/R8/4K4 w";
    CHECK(played(fen, "a1a2 b7b6").judge().counters().effective == 2);
    CHECK(played(fen, "a1a9 d9d8 a9a3").judge().counters().effective == 1);
    CHECK(played(fen, "a1b1 b7c7 b1b2").judge().counters().effective == 1);
}

TEST_CASE("the warning comes before a move that lets the reply complete a losing loop") {
    const Game game = played("3k5/R8/9/9/9/9/9/9/9/4K4 w", "a8a9 d9d8 a9a8 d8d9 a8a9 d9d8");
    CHECK(game.judge().repetition_risk(from_iccs("a9a8").value()).value().rule == 6);
    CHECK_FALSE(game.judge().repetition_risk(from_iccs("a9a1").value()));
    CHECK_FALSE(game.judge().repetition_risk(from_iccs("a9b8").value()));
}

TEST_CASE("taking back restores the judge, and it refuses to be misused") {
    Judge game = random_game(5);
    const Judge earlier = random_game(5, 30);
    while (game.moves().size() > 30) {
        game.undo();
    }
    CHECK(game.position() == earlier.position());
    CHECK(game.counters() == earlier.counters());
    CHECK_FALSE(game.verdict());
    CHECK_THROWS_AS(Judge().undo(), std::invalid_argument);
    CHECK_THROWS_AS(Judge().play({0, 89}), std::invalid_argument);
}

}  // namespace xq::test
