#include <catch2/catch.hpp>
#include <set>
#include <sstream>

#include "engine/reference/src/arena/match.hpp"
#include "engine/reference/src/arena/sparring.hpp"
#include "engine/reference/src/search/searcher.hpp"
#include "tests/support/xiangqi/bench_fens.hpp"
#include "xqref/notation.hpp"

namespace xqref::search {
namespace {

constexpr std::array all_levels{Level::easy, Level::normal, Level::hard};

Judge game_after(std::string_view fen, const std::string& moves = {}) {
    Judge game(Position::from_fen(fen));
    std::istringstream words(moves);
    for (std::string word; words >> word;) {
        game.play(from_iccs(word).value());
    }
    return game;
}

double score_of(Level level, arena::Contender&& opponent, int openings) {
    arena::LevelContender player(level);
    const arena::MatchResult result = arena::play_match(player, opponent, openings, 1, arena::Purpose::report);
    CHECK(result.forfeits[0] == 0);
    return arena::estimate(result.pairs).mean;
}

}  // namespace

TEST_CASE("the node signature changes only when the play is meant to") {
    int nodes = 0;
    for (const std::string_view fen : xq::test::bench_fens) {
        nodes += Player().choose(game_after(fen), Level::hard).nodes;
    }
    CHECK(nodes == xq::test::node_signature);
}

TEST_CASE("each level opens at random with one of at least eight first moves") {
    for (const Level level : all_levels) {
        std::set<std::string> moves;
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            moves.insert(to_iccs(Player(seed).choose(Judge(), level).move));
        }
        CHECK(moves.size() >= 8);
        CHECK(moves.contains("h2e2"));
    }
}

TEST_CASE("every level gives mate in one") {
    for (const Level level : all_levels) {
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            Judge game = game_after("4k4/R8/9/9/9/9/9/9/9/3K4R w");
            const Choice choice = Player(seed).choose(game, level);
            game.play(choice.move);
            CHECK((game.verdict() && game.verdict()->winner == Side::red));
            CHECK(choice.mate_in() == 1);
        }
    }
}

TEST_CASE("a lost game is not given up by perpetual check or chase") {
    const auto [fen, moves] = GENERATE(table<std::string, std::string>({
        {"3k5/R8/9/9/9/9/9/1r7/r8/4K4 w", "a8a9 d9d8 a9a8 d8d9 a8a9 d9d8"},
        {"4k4/9/c8/9/9/9/9/9/1R7/3K5 w", "b1a1 a7b7 a1b1 b7a7 b1a1 a7b7"},
    }));
    for (const Level level : all_levels) {
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            Judge game = game_after(fen, moves);
            game.play(Player(seed).choose(game, level).move);
            for (const Move reply : game.position().legal_moves()) {
                game.play(reply);
                CHECK_FALSE((game.verdict() && game.verdict()->rule != 0 && game.verdict()->winner == Side::black));
                game.undo();
            }
        }
    }
}

TEST_CASE("a draw by repetition counts against the player, which takes it only when well behind") {
    const std::array back{from_iccs("g7h9").value()};
    CHECK(Player().choose_among(back, game_after(start_fen, "h0g2 h9g7 g2h0"), Level::hard).score == -contempt);
    // A chariot behind, Black is glad of the draw.
    const Judge behind = game_after("1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w", "h0g2 h9g7 g2h0");
    CHECK(Player().choose(behind, Level::hard).move == back[0]);
}

TEST_CASE("what was pondered is played at once, but is searched again after a chase") {
    const auto pondered_reply = [](Judge game) {
        Random unused;
        const Move guess = Searcher().think(game, {{guess_nodes, guess_nodes, most_effort}}, unused).move;
        Player player;
        player.ponder(game, Level::hard, hard_budget.idle_effort);
        game.play(guess);
        return player.choose(game, Level::hard);
    };
    const std::string_view fen = "3aka3/9/c8/9/9/9/9/9/1R7/3K5 w";
    const Choice calm = pondered_reply(game_after(fen, "b1c1"));
    CHECK(calm.nodes == 0);
    CHECK(calm.depth >= 5);
    const Judge chased = game_after(fen, "b1a1");
    REQUIRE(chased.plies().back().chases);
    CHECK(pondered_reply(chased).nodes > 0);
}

TEST_CASE("a budget that tapers is halved once the game is as good as decided, for either side") {
    const auto depth_reached = [](std::string_view fen, int taper) {
        Random unused;
        const Judge game = game_after(fen);
        const int just_more = Searcher().think(game, {{1, 1, most_effort}}, unused).nodes + 1;
        const Budget budget{.settled = just_more, .start = just_more, .stop = most_effort, .taper = taper};
        return Searcher().think(game, {budget}, unused).depth;
    };
    CHECK(depth_reached(start_fen, 1) == 2);
    for (const std::string_view lopsided : {"1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w",
                                            "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/1NBAKABNR w"}) {
        CHECK(depth_reached(lopsided, 0) == 2);
        CHECK(depth_reached(lopsided, 1) == 1);
    }
}

TEST_CASE("every level keeps to the moves that it is given, and forgets that it did") {
    const Judge game = game_after("4k4/R8/9/9/9/9/9/9/9/3K4R w");
    const std::array moves{from_iccs("a8a7").value(), from_iccs("i0h0").value()};
    for (const Level level : all_levels) {
        Player player;
        CHECK(std::ranges::count(moves, player.choose_among(moves, game, level).move) == 1);
        CHECK(player.choose(game, level) == Player().choose(game, level));
    }
    CHECK_THROWS_AS(Player().choose_among({}, game, Level::hard), std::invalid_argument);
}

TEST_CASE("each level beats the one below, and easy can lose to a player that only grabs") {
    CHECK(score_of(Level::hard, arena::LevelContender(Level::normal), 6) >= 0.75);
    CHECK(score_of(Level::normal, arena::LevelContender(Level::easy), 15) >= 0.75);
    CHECK(score_of(Level::easy, arena::RandomMover(), 25) >= 0.75);
    const double against_grabber = score_of(Level::easy, arena::Grabber(), 50);
    CHECK(against_grabber > 0.4);
    CHECK(against_grabber < 0.8);
}

TEST_CASE("a copy of a player goes on as the original does, and a finished game is refused") {
    const Judge game = game_after(xq::test::bench_fens[3]);
    Player player;
    const Choice first = player.choose(game, Level::hard);
    Player copy = player;
    const Choice second = player.choose(game, Level::hard);
    CHECK(second != first);
    CHECK(copy.choose(game, Level::hard) == second);
    CHECK_THROWS_AS(player.choose(game_after("R3k4/R8/9/9/9/9/9/9/9/3K5 b"), Level::easy), std::invalid_argument);
}

}  // namespace xqref::search
