#include <catch2/catch.hpp>
#include <set>

#include "xqref/jieqi_player.hpp"
#include "xqref/notation.hpp"

namespace xq::test::jieqi_rules {
namespace {

using namespace xqref;

Position at(std::string_view fen) {
    return Position::from_fen(fen, Variant::jieqi);
}

Move move(std::string_view iccs) {
    return from_iccs(iccs).value();
}

std::string targets(const Position& position, std::string_view from) {
    std::set<std::string> found;
    for (const Move legal : position.legal_moves()) {
        if (to_iccs(legal).starts_with(from)) {
            found.insert(to_iccs(legal).substr(2));
        }
    }
    std::string text;
    for (const std::string& square : found) {
        text += (text.empty() ? "" : " ") + square;
    }
    return text;
}

}  // namespace

TEST_CASE("jieqi starts with the generals face up, and each side's other pieces shuffled on its own points") {
    std::set<Piece> in_the_corner;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const jieqi::Game game(seed);
        REQUIRE(game.position().fen() == jieqi::start_fen);
        tabletop::Counts counts{};
        for (Square square = 0; square < square_count; ++square) {
            const Piece usual = Position().at(square);
            REQUIRE((game.dealt_to(square) == no_piece) == (usual == no_piece));
            if (usual != no_piece) {
                REQUIRE(side_of(game.dealt_to(square)) == side_of(usual));
                REQUIRE((kind_of(game.dealt_to(square)) == Kind::general) == (kind_of(usual) == Kind::general));
                ++counts[game.dealt_to(square)];
            }
        }
        REQUIRE(counts == tabletop::full_box);
        in_the_corner.insert(game.dealt_to(0));
    }
    CHECK(in_the_corner.size() == kind_count - 1);
}

TEST_CASE("a covered piece moves as the one that starts on its point, and from then on as what it is") {
    Judge game(at(jieqi::start_fen));
    CHECK(std::ranges::equal(game.position().legal_moves(), Position().legal_moves()));
    CHECK(refusal_of(game.position(), move("d0c1")).value().code == RefusalCode::advisor_leaves_palace);
    CHECK_THROWS_AS(game.play(move("b0c2")), std::invalid_argument);

    game.play(move("b0c2"), Kind::advisor);
    game.play(move("a9a8"), Kind::soldier);
    CHECK(game.position().fen() == "1xxxkxxxx/p8/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1XA4X1/9/X1XXKXXXX w - - 0 1");
    CHECK(targets(game.position(), "c2") == "b1 b3 d1 d3");
    CHECK(game.counters().progress == 0);

    game.play(move("h2h9"), Kind::elephant);
    CHECK(game.plies().back().took_covered);
    CHECK(targets(game.position(), "a8") == "a7");
    while (!game.moves().empty()) {
        game.undo();
    }
    CHECK(game.position() == at(jieqi::start_fen));
}

TEST_CASE("a piece gives check as what it turns out to be") {
    for (const Kind kind : {Kind::chariot, Kind::cannon, Kind::horse}) {
        Judge game(at("4k4/9/9/9/9/9/9/1X7/9/3K5 w"));
        game.play(move("b2e2"), kind);
        CHECK(game.position().in_check() == (kind == Kind::chariot));
    }
}

TEST_CASE("advisors and elephants that are face up go anywhere, give check and pin") {
    CHECK(at("4k4/5A3/9/9/9/9/9/9/9/3K5 b").in_check());
    CHECK(at("4k4/9/2B6/9/9/9/9/9/9/3K5 b").in_check());
    const Position pinned = at("4k4/3r5/2B6/3P5/9/9/9/9/9/3K5 b");
    CHECK(targets(pinned, "d8").empty());
    CHECK(refusal_of(pinned, move("d8d6")).value().blocker == make_square(2, 7));
    CHECK(refusal_of(at("4k4/9/9/9/3p5/2B6/9/9/9/3K5 w"), move("c4e6")).value().code ==
          RefusalCode::elephant_eye_blocked);
}

// From Fairy-Stockfish 11.1, with xiangqi's mobility regions of the fers and the elephant widened to the whole board.
TEST_CASE("jieqi's face-up pieces have the move sequences that another program counts") {
    CHECK(perft(at(start_fen), 4) == 3'958'056);
    CHECK(perft(at("p2k1n2p/4r4/2A1B1B2/1c7/5P3/2p4C1/3b1b3/4a1N2/1P5a1/R3K3P w"), 4) == 3'850'741);
    CHECK(perft(at("3ak4/3r1n3/2B3B2/3A1A3/9/9/3a5/2b3b2/3N1R3/3K5 w"), 4) == 134'923);
}

TEST_CASE("a chariot may chase for ever a piece that a face-up advisor guards outside the palace") {
    const auto [fen, reason] = GENERATE(table<std::string_view, Reason>({
        {"4k4/9/9/9/1c7/9/9/9/2R6/3K5 w", Reason::perpetual_chase},
        {"4k4/9/9/a2a5/1c7/9/9/9/2R6/3K5 w", Reason::no_violation},
    }));
    Judge game(at(fen));
    for (int round = 0; round < 2; ++round) {
        for (const auto* text : {"c1b1", "b5c5", "b1c1", "c5b5"}) {
            game.play(move(text));
        }
    }
    CHECK(game.verdict().value().reason == reason);
}

TEST_CASE("a jieqi position that no game could reach is refused") {
    CHECK_THROWS_WITH(at("4k4/9/9/9/9/4X4/9/9/9/3K5 w"), Catch::Contains("e4 cannot be covered"));
    CHECK_THROWS_WITH(at("4k4/9/9/9/9/9/9/9/9/x2K5 w"), Catch::Contains("a0 cannot be covered"));
    CHECK_THROWS_WITH(at("xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/R8/X1X1X1X1X/1X5X1/9/XXXXKXXXX w"),
                      Catch::Contains("17 pieces"));
    CHECK_THROWS_WITH(Position::from_fen(jieqi::start_fen), Catch::Contains("'x'"));
}

TEST_CASE("a jieqi log replays to the same game, and an altered one names the move") {
    jieqi::Game game(5);
    Random random(5);
    while (!game.judge().verdict()) {
        game.play(jieqi::choose(game.judge(), rung(3), random));
    }
    const jieqi::Game again = jieqi::Game::replay(game.log());
    CHECK(again.log() == game.log());
    CHECK(again.position() == game.position());
    CHECK(again.judge().verdict() == game.judge().verdict());
    CHECK_THROWS_WITH(jieqi::Game::replay(game.log() + "e0e1"), Catch::Contains("The game is over."));

    const std::string heading = "jieqi 1\ndeal PPPPKPAAEERRHHCCpppppaaeerrkhhcc\noptions\nactions ";
    CHECK(jieqi::Game::replay(heading + "b0c2 i9i8").position().fen() ==
          "xxxxkxxx1/8c/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1XP4X1/9/X1XXKXXXX w - - 0 1");
    CHECK_THROWS_WITH(jieqi::Game::replay(heading + "b0c2 i9i8 c2b4"), Catch::StartsWith("action 2 (c2b4): A soldier"));
}

}  // namespace xq::test::jieqi_rules
