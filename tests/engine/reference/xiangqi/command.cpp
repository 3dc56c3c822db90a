#include <catch2/catch.hpp>

#include "pipeline/base/files.hpp"
#include "pipeline/base/process.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {
namespace {

ProcessResult run_xqref(std::vector<std::string> arguments, const std::filesystem::path& folder = {}) {
    arguments.insert(arguments.begin(), program("xqref"));
    return run_process(arguments, folder);
}

}  // namespace

TEST_CASE("xqref perft prints the count last") {
    CHECK(run_xqref({"perft", "3"}).out == "79666\n");
    CHECK(run_xqref({"perft", "1", "--divide", "--fen", "3k5/9/9/9/9/9/9/9/9/4K4 w"}).out == "e0f0: 1\ne0e1: 1\n2\n");
}

TEST_CASE("xqref replay reports a ruling in JSON") {
    const ProcessResult run = run_xqref({"replay", "--format", "json", "--fen", "3k5/R8/9/9/9/9/9/9/9/4K4 w", "a8a9",
                                         "d9d8", "a9a8", "d8d9", "a8a9", "d9d8", "a9a8", "d8d9"});
    CHECK(run.status == 0);
    CHECK_THAT(run.out, Catch::StartsWith(R"({"version":1,"status":"finished","fen":"3k5/R8/)"));
    CHECK_THAT(run.out,
               Catch::Contains(R"("result":{"winner":"p2","reason":"perpetual_check","rule":6,"loop":["a8a9",)"));
    CHECK_THAT(run.out, Catch::EndsWith("\"refusal\":null}\n"));
}

TEST_CASE("xqref replay names --play-on at a ruling, and with it reaches the end") {
    const TempDir scratch;
    write_file(scratch.path() / "game", "h0g2 h9g7 g2h0 g7h9 h0g2 h9g7 g2h0 g7h9 h2e2");
    const ProcessResult stopped = run_xqref({"replay", "--pgn", "game"}, scratch.path());
    CHECK(stopped.status == 1);
    CHECK_THAT(stopped.err, Catch::Contains("--play-on") && Catch::Contains("[game_over]"));

    const ProcessResult text = run_xqref({"replay", "--play-on", "--pgn", "game"}, scratch.path());
    CHECK(text.status == 0);
    CHECK_THAT(text.out, Catch::Contains("passed     after move 8: draw, no_violation, rule ") &&
                             Catch::Contains("active: Black"));
    CHECK_THAT(
        run_xqref({"replay", "--play-on", "--pgn", "game", "--format", "json"}, scratch.path()).out,
        Catch::Contains(R"("passed":[{"winner":null,"reason":"no_violation",)") && Catch::Contains(R"("index":8})"));
}

TEST_CASE("xqref says how it read a file that is too short to tell its encoding") {
    const TempDir scratch;
    write_file(scratch.path() / "big5", "1. \254\266\244\107\245\255\244\255");
    CHECK_THAT(run_xqref({"replay", "--pgn", "big5"}, scratch.path()).err,
               Catch::Contains("read as GB18030; if it is not, save it as UTF-8"));
}

TEST_CASE("xqref replay exits 1 on a refused move, with its index") {
    const ProcessResult run = run_xqref({"replay", "--format", "json", "h2e2", "b9d8"});
    CHECK(run.status == 1);
    CHECK_THAT(run.out, Catch::Contains(R"("result":null,"refusal":{"code":"horse_leg_blocked","index":1,"message":)"));
    CHECK_THAT(run_xqref({"replay", "--format", "json", "\xFF"}).out, Catch::Contains(R"("code":"bad_move")"));
}

TEST_CASE("xqref reads game files and logs, and names the line of a refused move") {
    const TempDir scratch;
    write_file(scratch.path() / "棋 1.pgn", "1. 炮二平五 馬８進７\n2. 馬二進四\n");
    const ProcessResult run = run_xqref({"replay", "--pgn", "棋 1.pgn", "--format", "log"}, scratch.path());
    CHECK(run.status == 1);
    CHECK_THAT(run.err, Catch::StartsWith("棋 1.pgn:2: move 3 is refused: The horse's leg"));
    write_file(scratch.path() / "log", run.out);
    CHECK(run_xqref({"notate", "--to", "wxf", "--log", "log"}, scratch.path()).out == "C2=5\nH8+7\n");
}

TEST_CASE("xqref notate reads any notation and prints one move a line") {
    CHECK(run_xqref({"notate", "--to", "chinese", "h2e2", "H8+7", "马二进三"}).out == "炮二平五\n馬８進７\n馬二進三\n");
    CHECK(run_xqref({"notate", "--to", "iccs", "C2.5", "C2.5"}).out == "h2e2\nb7e7\n");
    CHECK(run_xqref({"notate", "--to", "iccs", "C3.5"}).status == 1);
}

TEST_CASE("xqref exits 1 for a bad position, and 2 when it cannot run") {
    CHECK(run_xqref({"perft", "1", "--fen", "9/9"}).status == 1);
    CHECK(run_xqref({"replay", "--fen", "9/9"}).status == 1);
    CHECK(run_xqref({}).status == 2);
    CHECK(run_xqref({"perft", "deep"}).status == 2);
    CHECK(run_xqref({"notate", "h2e2"}).status == 2);
    CHECK(run_xqref({"replay", "--pgn", "absent.pgn"}).status == 2);
}

TEST_CASE("xqref has a version, and examples in its help") {
    CHECK_THAT(run_xqref({"--version"}).out, Catch::Matches("xqref \\d+\\.\\d+\\.\\d+\n"));
    for (const std::string command : {"perft", "replay", "notate"}) {
        CHECK_THAT(run_xqref({command, "--help"}).out, Catch::Contains("Examples:\n  xqref " + command));
    }
}

}  // namespace xq::test
