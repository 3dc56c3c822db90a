#include "xqref/pgn.hpp"

#include <unicode/unistr.h>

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

std::string saved_as(const char* encoding, const std::string& text) {
    const auto units = icu::UnicodeString::fromUTF8(text);
    std::string bytes(4 * text.size(), '\0');
    bytes.resize(units.extract(0, units.length(), bytes.data(), bytes.size(), encoding));
    return bytes;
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

TEST_CASE("short files in GBK, Big5 and UTF-16 read as they do in UTF-8") {
    const auto [encoding, text] = GENERATE(table<const char*, std::string>({
        {"GBK", "1. 炮二平五 马８进７"},
        {"GBK", "[Red \"许银川\"]\r\n[Black \"吕钦\"]\r\n1. H2-E2 H9-G7 *"},
        {"GBK", "[Event \"全国象棋个人赛\"]\r\n[FEN \"4k4/R8/9/9/9/9/9/9/9/3K4R w\"]\r\n1. 车一进九 1-0"},
        {"GBK", "1. 炮二平五 馬８進７ 2. 馬二進三 車９平８"},
        {"Big5", "1. 炮二平五 馬８進７ 2. 馬二進三 車９平８"},
        {"Big5",
         "[Event \"殘局練習\"]\r\n[Red \"紅方\"]\r\n[Black \"黑方\"]\r\n[FEN \"4k4/R8/9/9/9/9/9/9/9/3K4R w\"]\r\n1. "
         "車一進九 紅勝"},
        // The second byte of 功 is a backslash.
        {"Big5", "[Red \"成功\"]\n1. 炮二平五 馬８進７ 2. 馬二進三"},
        {"UTF-16LE", "\uFEFFh2e2"},
        {"UTF-16BE", "\uFEFF炮二平五"},
    }));
    INFO(encoding << ": " << text);
    const PgnGame game = read_pgn(saved_as(encoding, text)).at(0);
    CHECK(game.tags == read_pgn(text).at(0).tags);
    CHECK(main_line(game) == main_line(read_pgn(text).at(0)));
}

TEST_CASE("a name in another encoding does not hide the moves, nor is a little UTF-8 mistaken") {
    CHECK(main_line(read_pgn("[Red \"Jos\xE9\"]\n1. h2e2").at(0)) == "h2e2 ");
    CHECK(main_line(read_pgn("h2e2 ½-½").at(0)) == "h2e2 ");
}

TEST_CASE("words above and below a game are no games") {
    const std::string game = "[Game \"Chinese Chess\"]\r\n  1. 炮二平五 马８进７\r\n";
    const std::string below = "============================\r\n 欢迎访问 (网站) \r\nhttp://www.example.net/\r\n";
    const auto games =
        read_pgn("My games\r\n" + game + " 1-0\r\n" + below + game + below + game + "*\nSent from my phone");
    REQUIRE(games.size() == 3);
    for (const PgnGame& each : games) {
        CHECK(main_line(each) == "炮二平五 马8进7 ");
    }
    CHECK(main_line(read_pgn("hello").at(0)) == "hello ");
}

TEST_CASE("a game that XBoard 4.9 saved is followed to the checkmate that it declared") {
    const PgnGame record = read_pgn(R"([Variant "xiangqi"]

1. Hg2 Hg7 {+1.69/2} 2. Cxb9 Rxb9 3. Ege2 Cb2 4. Hc2 Rb3 5. Rh0 Cxh0+ 6. Hxh0 Rh9 7. Ra1 Rxh2 8. Rh1 Rxh1 9. e4 Rxh0
10. He3 Rxc3 11. Hc4 Cc2 12. Hb6 Rb3 13. g4 Rxb6 14. i4 Rb4 15. e5 Rf4 16. ed5 Rfxf0+ 17. Ke1 Rh1#
{Xboard adjudication: Checkmate} 0-1)")
                               .at(0);
    CHECK(played(start_fen, main_line(record)).result() == Result{Seat::p2, Reason::checkmate});
}

TEST_CASE("a WXF file is read") {
    const std::string file =
        "FORMAT          WXF\r\nGAME\r\nRED             Ann (Taipei) ; 1500 ;;\r\nBLACK  Bo\r\nRESULT  0-1\r\n"
        "START{\r\n 1. C2.5 h8+7   2. H2+3\r\n}END\r\n";
    const auto games = read_pgn(file + "FORMAT WXF\nFEN 3k5/9/9/9/9/9/9/9/9/4K4 w\nSTART {1.K5+1}END");
    REQUIRE(games.size() == 2);
    CHECK(games[0].tags.at("RED") == "Ann (Taipei) ; 1500 ;;");
    CHECK(games[0].tags.at("GAME").empty());
    CHECK(main_line(games[0]) == "C2.5 h8+7 H2+3 ");
    CHECK(games[0].moves[2].line == 7);
    CHECK(games[1].fen == "3k5/9/9/9/9/9/9/9/9/4K4 w");
    CHECK(main_line(games[1]) == "K5+1 ");
}

TEST_CASE("a broken game file names the line and the cause") {
    const auto [text, line, cause] = GENERATE(table<const char*, int, const char*>({
        {" \n", 1, "no game"},
        {"h2e2\n{ never\nends", 2, "comment is never closed"},
        {"h2e2\n\n(b2e2", 3, "variation is never closed"},
        {"h2e2\r)", 2, "closes no variation"},
        {"[Event \"x\"]\n[Site here]", 2, "in quotes"},
        {"[Event \"x\nh2e2", 1, "tag is never closed"},
        {"FORMAT WXF\nSTART{ 1. C2.5", 2, "}END"},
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
