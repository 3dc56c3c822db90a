#include <catch2/catch.hpp>

#include "engine/reference/src/arena/ladder.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/match/jieqi_games.hpp"
#include "xqref/jieqi_player.hpp"
#include "xqref/notation.hpp"

namespace xq::test::jieqi_players {
namespace {

using namespace xqref;

constexpr int level_count = static_cast<int>(rung(rung_count)) + 1;

std::string choice(std::string_view fen, Level level) {
    Random random(1);
    return to_iccs(jieqi::choose(Judge(Position::from_fen(fen, Variant::jieqi)), level, random));
}

}  // namespace

TEST_CASE("no jieqi level's move changes when the covered pieces are shuffled") {
    for (std::uint32_t seed = 0; seed < 3; ++seed) {
        jieqi::Game game(seed);
        Random random(seed);
        for (int ply = 0; ply < 2 * level_count && !game.judge().verdict(); ++ply) {
            const auto level = static_cast<Level>(ply % level_count);
            const jieqi::Game other = with_secrets_shuffled(game, random);
            REQUIRE(other.position() == game.position());
            REQUIRE(other.log() != game.log());
            Random same = random;
            const Move move = jieqi::choose(game.judge(), level, random);
            REQUIRE(jieqi::choose(other.judge(), level, same) == move);
            game.play(move);
        }
    }
}

TEST_CASE("every jieqi level takes a win that is there at once") {
    for (int level = 0; level < level_count; ++level) {
        CHECK(choice("3xkx3/4p4/9/9/B8/9/9/9/9/X3K4 w", static_cast<Level>(level)) == "a5c7");
    }
}

TEST_CASE("jieqi's top level wins with a chariot and an advisor against a general") {
    Judge game(Position::from_fen("9/4k4/9/9/9/9/9/9/A8/R2K5 w", Variant::jieqi));
    Random random(1);
    while (!game.verdict()) {
        game.play(jieqi::choose(game, Level::hard, random));
    }
    CHECK(game.verdict()->winner == Side::red);
}

TEST_CASE("jieqi's lowest rung loses 70% to a grabber, and each other scores 60 to 80% against the one below") {
    // The higher rungs are slow, and wait for the full run.
    for (int number = 1; number <= (full_run() ? rung_count : 3); ++number) {
        const arena::Bout bout = arena::jieqi_ladder().play(number, 400, 1, arena::Purpose::report);
        CAPTURE(number, bout.games);
        CHECK(arena::keeps_promise(number, bout));
    }
}

TEST_CASE("jieqi's player refuses a level that it lacks, and a game that is over") {
    CHECK_THROWS_AS(choice(jieqi::start_fen, static_cast<Level>(level_count)), std::invalid_argument);
    CHECK_THROWS_AS(choice("R3k4/R8/9/9/9/9/9/9/9/3K5 b", Level::easy), std::invalid_argument);
}

}  // namespace xq::test::jieqi_players
