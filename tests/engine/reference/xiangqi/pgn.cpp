#include "xqref/pgn.hpp"

#include "tests/engine/reference/xiangqi/helpers.hpp"

namespace xq::test {
namespace {

using namespace xqref;

std::string main_line(const PgnGame& game) {
    std::string line;
    for (const PgnMove& move : game.moves) {
        line += move.text + " ";
    }
    return line;
}

}  // namespace

TEST_CASE("a game file gives its tags and its main line") {
    const PgnGame game = read_pgn(
                             "\uFEFF[Event \"The \"Spring\" \\\\ Cup\"]\r\n\r\n1.炮二平五 {a (note\r\n} H8+7!? (1... "
                             "炮８平５ (1... h7d7)) $3\r\n"
                             "２．H0-G2 ; so far\r\n2... C2.5\u3000 25.4 1/2-1/2")
                             .at(0);
    CHECK(game.tags.at("Event") == R"(The "Spring" \ Cup)");
    CHECK(game.fen == start_fen);
    CHECK(main_line(game) == "炮二平五 H8+7!? H0-G2 C2.5 25.4 ");
    CHECK(game.moves[2].line == 5);
}

TEST_CASE("a file may hold several games, with or without results") {
    const auto games = read_pgn("h2e2 *\nb2e2\n[FEN \"3k5/9/9/9/9/9/9/9/9/4K4 b\"]\n1. ... d9d8 紅勝\n");
    REQUIRE(games.size() == 3);
    CHECK(main_line(games[1]) == "b2e2 ");
    CHECK(games[2].fen == "3k5/9/9/9/9/9/9/9/9/4K4 b");
    CHECK(main_line(games[2]) == "d9d8 ");
}

TEST_CASE("GBK, Big5 and UTF-16 are recognised") {
    CHECK(main_line(read_pgn("1. \305\332\266\376\306\275\316\345 \302\355\243\270\275\370\243\267").at(0)) ==
          "炮二平五 马8进7 ");
    // In Big5 the second byte of 功 is a backslash.
    const PgnGame big5 =
        read_pgn("[Red \"\246\250\245\134\"]\n1. \254\266\244\107\245\255\244\255 \260\250\242\267\266\151\242\266")
            .at(0);
    CHECK(big5.tags.at("Red") == "成功");
    CHECK(main_line(big5) == "炮二平五 馬8進7 ");
    CHECK(main_line(read_pgn(std::string("\xFF\xFEh\0002\0e\0002\0", 10)).at(0)) == "h2e2 ");
}

TEST_CASE("a broken game file names the line and the cause") {
    const auto [text, line, cause] = GENERATE(table<const char*, int, const char*>({
        {" \n", 1, "no game"},
        {"h2e2\n{ never\nends", 2, "comment is never closed"},
        {"h2e2\n\n(b2e2", 3, "variation is never closed"},
        {"h2e2\r)", 2, "closes no variation"},
        {"[Event \"x\"]\n[Site here]", 2, "in quotes"},
        {"[Event \"x\nh2e2", 1, "tag is never closed"},
    }));
    try {
        const std::size_t games = read_pgn(text).size();
        FAIL("read " << games << " games");
    } catch (const PgnError& error) {
        CHECK(error.line() == line);
        CHECK_THAT(error.what(), Catch::Contains(cause));
    }
}

}  // namespace xq::test
