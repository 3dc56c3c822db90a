// Matches, the tuner and the UCI engine.
#include <catch2/catch.hpp>
#include <sstream>

#include "engine/reference/src/arena/match.hpp"
#include "engine/reference/src/tuner/tuner.hpp"
#include "pipeline/base/process.hpp"
#include "tests/support/environment.hpp"

namespace xqref {
namespace {

xq::ProcessResult run_match(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {xq::test::program("xqref"), "match"});
    return xq::run_process(arguments);
}

std::string talk_uci(const std::string& lines) {
    return xq::run_process({"sh", "-c", R"(printf %s "$1" | "$0" uci)", xq::test::program("xqref"), lines}).out;
}

}  // namespace

TEST_CASE("an interval is Wilson's for wins and losses, and narrower for draws") {
    const arena::Estimate decisive = arena::estimate({20, 80});
    CHECK(decisive.low == Approx(0.7112).margin(1e-4));
    CHECK(decisive.high == Approx(0.8666).margin(1e-4));
    CHECK(arena::estimate({0, 40, 60}).low > decisive.low);
    CHECK(arena::estimate({0, 10}).low == Approx(0.7225).margin(1e-4));
    CHECK(arena::elo(0.75) == Approx(190.85).margin(0.01));
}

TEST_CASE("openings for reports are never those for tuning") {
    Random random(3);
    for (int count = 0; count < 10; ++count) {
        CHECK(arena::random_opening(random, arena::Purpose::report).position().key() % 2 == 0);
        CHECK(arena::random_opening(random, arena::Purpose::tuning).position().key() % 2 == 1);
    }
}

TEST_CASE("the tuner's terms learn what one piece is worth, and its network what depends on two") {
    std::vector<tuner::Sample> samples;
    Random random(7);
    while (samples.size() < 20'000) {
        for (Judge game; !game.verdict() && game.moves().size() < 120;) {
            const Position& position = game.position();
            const int mover = file_of(position.general(position.turn()));
            const int enemy = file_of(position.general(other(position.turn())));
            const int score = (mover == 4 ? 100 : 0) - (enemy == 4 ? 100 : 0) + 150 * (mover - 4) * (enemy - 4);
            samples.push_back({position, tuner::win_chance(static_cast<float>(score))});
            const MoveList moves = position.legal_moves();
            game.play(moves[random.below(static_cast<int>(moves.size()))]);
        }
    }
    const tuner::Fit fit = tuner::fit(samples);
    CHECK(fit.terms_error < fit.prior_error / 2);
    CHECK(fit.fitted_error < fit.terms_error * 0.8);
}

TEST_CASE("the tuner reads the samples that it wrote, and names the line of a spoilt one") {
    std::stringstream text;
    tuner::write_self_play(text, 3, 300, 1);
    const std::vector<tuner::Sample> samples = tuner::read_samples(text, "games");
    CHECK(std::ssize(samples) == std::ranges::count(text.str(), '\n') - 1);
    CHECK(samples.size() > 30);

    std::istringstream spoilt("xqref samples 1\n0.5 4k4/9/9/9/9/9/9/9/9/3K5 w\n7 x\n");
    CHECK_THROWS_WITH(tuner::read_samples(spoilt, "games"), Catch::StartsWith("games:3: expected"));
}

TEST_CASE("xqref uci repeats itself after ucinewgame, and answers for no position that it refused") {
    const std::string ask = "ucinewgame\nposition startpos moves a3a4 i6i5\ngo\n";
    const auto answer = [](const std::string& out) { return out.substr(out.rfind(" pv ")); };
    CHECK(answer(talk_uci("setoption name Level value easy\n" + ask + ask)) ==
          answer(talk_uci("setoption name Level value easy\n" + ask)));
    CHECK_THAT(talk_uci("position fen 4k4/R8/9/9/9/9/9/9/9/3K4R w\ngo nodes 500\n"), Catch::Contains("score mate 1 "));
    CHECK_THAT(talk_uci("position startpos moves a0a5\ngo\n"),
               Catch::Contains("a0a5 is no legal move") && Catch::EndsWith("bestmove (none)\n"));
    CHECK_THAT(talk_uci("go infinite\nisready\nstop\n"), Catch::Contains("readyok\nbestmove "));
}

TEST_CASE("xqref uci speaks UCCI") {
    const std::string mate_in_one = "position fen 4k4/R8/9/9/9/9/9/9/9/3K4R w - - 0 1";
    CHECK_THAT(talk_uci("ucci\r\nsetoption usemillisec true\r\nsetoption newgame\r\nsetoption Level normal\r\n" +
                        mate_in_one + "\r\ngo time 1000 increment 0\r\nquit\r\n"),
               Catch::Contains("\noption Level type combo") && Catch::Contains("\nucciok\ninfo depth 1 score 14999 ") &&
                   Catch::EndsWith("\nbestmove i0i9\nbye\n"));
    CHECK_THAT(talk_uci("ucci\n" + mate_in_one + " moves i0i9\ngo depth 3\n"), Catch::EndsWith("\nnobestmove\n"));

    const std::string two_moves = "position fen 3k5/9/9/9/9/9/9/9/9/4K4 w\n";
    CHECK_THAT(talk_uci("ucci\n" + two_moves + "banmoves e0e1\ngo\n"), Catch::EndsWith("bestmove e0f0\n"));
    CHECK_THAT(talk_uci("ucci\n" + two_moves + "banmoves e0f0\ngo\n"), Catch::EndsWith("bestmove e0e1\n"));
    CHECK_THAT(talk_uci("ucci\n" + two_moves + "banmoves e0f0 e0e1\n" + two_moves + "go\n"),
               !Catch::Contains("nobestmove"));
}

TEST_CASE("xqref uci keeps to searchmoves") {
    CHECK_THAT(talk_uci("go searchmoves a0a1 nodes 300\n"), Catch::EndsWith("bestmove a0a1\n"));
    CHECK_THAT(talk_uci("position fen 4k4/R8/9/9/9/9/9/9/9/3K4R w\ngo searchmoves i0i9 a8a7\n"),
               Catch::EndsWith("bestmove i0i9\n"));
    CHECK_THAT(talk_uci("go searchmoves a0a5\n"),
               Catch::Contains("none of these moves") && Catch::EndsWith("bestmove (none)\n"));
}

TEST_CASE("after UCI_Variant, xqref uci counts ranks from 1, unless the client's moves show that it does not") {
    const std::string variant = "uci\nsetoption name UCI_Variant value xiangqi\n";
    CHECK_THAT(talk_uci(variant + "position fen 4k4/R8/9/9/9/9/9/9/9/3K4R w\ngo\n"),
               Catch::Contains("option name UCI_Variant ") && !Catch::Contains("error") &&
                   Catch::EndsWith("bestmove i1i10\n"));
    CHECK_THAT(talk_uci(variant + "position startpos moves h3e3\ngo searchmoves h10g8\n"),
               Catch::EndsWith("bestmove h10g8\n"));
    CHECK_THAT(talk_uci(variant + "position startpos moves h2e2\ngo searchmoves h9g7\n"),
               Catch::EndsWith("bestmove h9g7\n"));
    CHECK_THAT(talk_uci(variant + "position startpos moves h3e3 a10a5\n"), Catch::Contains("a10a5 is no legal move"));
    CHECK_THAT(talk_uci("setoption name UCI_Variant value chess\n"), Catch::Contains("error"));
}

TEST_CASE("xqref match plays all four games") {
    CHECK_THAT(run_match({"xiangqi", "normal", "random", "--games", "4"}).out,
               Catch::StartsWith("normal against random: 4 won, 0 drawn, 0 lost\nscore 100.0% (95%: "));
    CHECK_THAT(run_match({"banqi", "normal", "easy", "--games", "10"}).out, Catch::Contains("of the decided games"));
    CHECK_THAT(run_match({"jieqi", "normal", "grabber", "--games", "10"}).out, Catch::Contains("turns a game"));
    CHECK_THAT(run_match({"mahjong", "normal", "easy", "--hands", "40"}).out, Catch::Contains("\n40 hands: "));
}

TEST_CASE("xqref match plays an outside engine, and says what is wrong with a bad one") {
    const xq::ProcessResult mute = run_match({"xiangqi", "easy", "engine", "--engine", "true"});
    CHECK(mute.status == 2);
    CHECK_THAT(mute.err, Catch::Contains("is it a UCI engine?"));
    CHECK_THAT(run_match({"xiangqi", "easy", "engine", "--engine", "no-such-engine"}).err,
               Catch::Contains("cannot run no-such-engine"));

    const auto engine = xq::find_program("/usr/games/fairy-stockfish");
    if (!engine) {
        xq::test::report_skip("fairy-stockfish is not installed");
        return;
    }
    CHECK_THAT(run_match({"xiangqi", "random", "engine", "--engine", *engine, "--games", "2"}).out,
               Catch::StartsWith("random against engine: 0 won, 0 drawn, 2 lost"));
}

}  // namespace xqref
