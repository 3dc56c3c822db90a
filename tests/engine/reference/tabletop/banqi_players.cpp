#include <catch2/catch.hpp>

#include "tests/engine/reference/tabletop/banqi_positions.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/xiangqi/rates.hpp"
#include "xqref/banqi_player.hpp"

namespace xq::test::banqi_players {
namespace {

using namespace xqref::banqi;
using xqref::Level;
using xqref::Random;

/// In how many of the tries the player makes that action.
int times_chosen(const Position& position, Level level, std::string_view text, int tries = 100) {
    Random random(1);
    int times = 0;
    for (int attempt = 0; attempt < tries; ++attempt) {
        times += to_text(choose(position, level, random)) == text ? 1 : 0;
    }
    return times;
}

Position scattered(std::string_view letters, Random& random) {
    Position position = banqi_position("");
    for (const char letter : letters) {
        int square = 0;
        do {
            square = random.below(square_count);
        } while (position.cells[square] != empty);
        position.cells[square] = xqref::tabletop::piece_from_letter(letter).value();
    }
    return position;
}

}  // namespace

TEST_CASE("shuffling the face-down pieces never changes a banqi player's choice") {
    const Level level = GENERATE(Level::easy, Level::normal, Level::hard);
    Random random(static_cast<std::uint32_t>(level));
    for (int bits = 0; bits < 8; ++bits) {
        xqref::tabletop::Deal deal = xqref::tabletop::shuffled_deal(bits);
        Game game(deal, banqi_options(bits));
        std::vector<Action> played;
        while (!game.position().result() && played.size() < 70) {
            for (int swap = 0; swap < 200; ++swap) {
                const int first = random.below(square_count);
                const int second = random.below(square_count);
                if (game.position().cells[first] == face_down && game.position().cells[second] == face_down) {
                    std::swap(deal[first], deal[second]);
                }
            }
            Game shuffled(deal, banqi_options(bits));
            for (const Action action : played) {
                REQUIRE_FALSE(shuffled.play(action));
            }
            Random same = random;
            played.push_back(choose(game.position(), level, random));
            REQUIRE(choose(shuffled.position(), level, same) == played.back());
            game = shuffled;
            REQUIRE_FALSE(game.play(played.back()));
        }
    }
}

TEST_CASE("easy banqi takes about seven times in ten") {
    const int times = times_chosen(banqi_position("Rp.. . . ...a"), Level::easy, "a1b1", 1000);
    CHECK(times >= least_successes(1000, 0.7));
    CHECK(1000 - times >= least_successes(1000, 0.3));
}

TEST_CASE("normal banqi takes what is free, and not a soldier that costs it an advisor") {
    CHECK(times_chosen(banqi_position("Ap . . ...k"), Level::normal, "a1b1") == 100);
    CHECK(times_chosen(banqi_position("Apk . . .......H"), Level::normal, "a1b1") == 0);
}

TEST_CASE("hard banqi weighs a flip by what is still unseen") {
    // The elephant in the corner cannot run from whatever is turned up beside it.
    const std::string_view rows = "e#.....P h . .......#";
    CHECK(times_chosen(banqi_position(rows, {}, "AA"), Level::hard, "b1") == 100);
    CHECK(times_chosen(banqi_position(rows, {}, "RR"), Level::hard, "b1") == 0);
}

TEST_CASE("a banqi player tries a dark take if what is unseen favours it, and else ends its chain") {
    const Options options{.chain_captures = true, .dark_captures = true};
    const Level level = GENERATE(Level::normal, Level::hard);
    const auto choice = [&](std::string_view unseen) {
        Position position = banqi_position("E#.....# . . p", options, unseen);
        position.chain = 0;
        xqref::Random random(1);
        return to_text(choose(position, level, random));
    };
    CHECK(choice("rh") == "a1b1");
    CHECK(choice("ka") == "stop");
}

TEST_CASE("hard banqi hunts down a won ending against the best defence it knows") {
    // In a crowd the search is shallower, and a few such endings are drawn.
    // The rates are those that the full run measures.
    const auto [pieces, rate] = GENERATE(table<std::string, double>(
        {{"AAe", 1}, {"KAa", 1}, {"AEr", 1}, {"AAeh", 0.97}, {"AAEHehcp", 0.91}, {"AERPrhp", 0.96}}));
    const int games = full_run() ? 100 : 40;
    Random random(1);
    int wins = 0;
    for (int index = 0; index < games; ++index) {
        Position position = scattered(pieces, random);
        while (!position.result()) {
            position.apply(choose(position, Level::hard, random));
        }
        wins += position.result()->winner == 0 ? 1 : 0;
    }
    INFO(pieces << ": " << wins << " of " << games);
    CHECK(wins >= least_successes(games, rate));
}

TEST_CASE("with dark captures, where luck counts for more, hard banqi still wins three games to normal's two") {
    const Options options{.chain_captures = true, .dark_captures = true};
    const int games = full_run() ? 300 : 40;
    CHECK(play_match(Level::normal, Level::easy, options, games, 1).wins * 4 >= games * 3);
    const MatchResult match = play_match(Level::hard, Level::normal, options, games, 1);
    CHECK(match.wins * 2 >= match.losses * 3);
}

TEST_CASE("each banqi strength wins at least three games in four against the one below") {
    const Options options = banqi_options(GENERATE(0, 3));
    const int games = full_run() ? 300 : 40;
    CHECK(play_match(Level::normal, Level::easy, options, games, 1).wins * 4 >= games * 3);
    CHECK(play_match(Level::hard, Level::normal, options, games, 1).wins * 4 >= games * 3);
}

TEST_CASE("a banqi player cannot be asked about a finished game") {
    Random random;
    CHECK_THROWS_AS(choose(banqi_position("p"), Level::hard, random), std::invalid_argument);
}

}  // namespace xq::test::banqi_players
