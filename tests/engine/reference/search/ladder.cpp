// The ladders of xiangqi and banqi. `xqref ladder` measures them whole.
#include "engine/reference/src/arena/ladder.hpp"

#include <catch2/catch.hpp>

#include "tests/support/environment.hpp"
#include "xqref/banqi_player.hpp"

namespace xqref::arena {

TEST_CASE("the lowest rungs keep their promises, and show their manners", "[ladder]") {
    const Ladder ladder = GENERATE(xiangqi_ladder(), banqi_ladder());
    const int rungs = xq::test::full_run() ? rung_count : 2;
    std::vector<Bout> bouts;
    for (int number = 1; number <= rungs; ++number) {
        const Bout& bout = bouts.emplace_back(ladder.play(number, 400, 1, Purpose::report));
        CAPTURE(ladder.marks[0].words, number, bout.games);
        CHECK(keeps_promise(number, bout));
    }
    // The top of banqi's is known by what it avoids.
    for (int index = 0; index < std::min(rungs, rung_count - 1); ++index) {
        const auto [own, others] = shares_of(ladder.marks[index].traits, bouts, index);
        CAPTURE(ladder.marks[index].words);
        CHECK(own > 1.2 * others);
    }
}

TEST_CASE("the top rung is hard, and no level lies above it", "[ladder]") {
    Judge game;
    search::Player top(3);
    search::Player hard(3);
    while (game.moves().size() < 16) {
        const search::Choice choice = hard.choose(game, Level::hard);
        REQUIRE(top.choose(game, rung(rung_count)) == choice);
        game.play(choice.move);
    }
    Random random;
    CHECK_THROWS_AS(top.choose(game, rung(rung_count + 1)), std::invalid_argument);
    CHECK_THROWS_AS(banqi::choose(banqi::Position(), rung(rung_count + 1), random), std::invalid_argument);
}

TEST_CASE("levels have the numbers that saves hold", "[ladder]") {
    std::vector<int> numbers;
    for (const std::string& name : level_names(2)) {
        numbers.push_back(static_cast<int>(level_named(name).value()));
    }
    CHECK(numbers == std::vector{0, 1, 2, 4, 5});
    CHECK_FALSE(level_named("rung-9"));
}

}  // namespace xqref::arena
