#include <catch2/catch.hpp>

#include "xqref/banqi_player.hpp"
#include "xqref/mahjong_player.hpp"

namespace xq::test::logs {
namespace {

namespace banqi = xqref::banqi;
namespace mahjong = xqref::mahjong;
using xqref::Level;
using xqref::Random;
using xqref::tabletop::LogError;

banqi::Game finished_banqi(std::uint32_t seed) {
    banqi::Game game(seed, {(seed & 1) != 0, (seed & 2) != 0, (seed & 4) != 0});
    Random random(seed);
    while (!game.position().result()) {
        game.play(choose(game.position(), Level::normal, random));
    }
    return game;
}

mahjong::Game finished_mahjong(std::uint32_t seed) {
    mahjong::Game game(seed, {(seed & 1) != 0, (seed & 2) != 0, (seed & 4) != 0}, static_cast<int>(seed / 8 % 4));
    Random random(seed);
    while (!game.result()) {
        game.play(choose(game.view(), Level::normal, random));
    }
    return game;
}

template <typename Game>
LogError error_of(const std::string& log) {
    try {
        static_cast<void>(Game::replay(log));
    } catch (const LogError& error) {
        return error;
    }
    throw std::logic_error("the log was accepted");
}

/// Gives how many damaged copies were refused. Any exception but LogError fails the test.
template <typename Game>
int refusals_of_damage(const std::string& log) {
    Random random(1);
    int refused = 0;
    for (int attempt = 0; attempt < 1000; ++attempt) {
        std::string damaged = log;
        damaged.replace(random.below(static_cast<int>(log.size())), random.below(4), random.below(3),
                        static_cast<char>(random.next()));
        try {
            const std::string written = Game::replay(damaged).log();
            REQUIRE(Game::replay(written).log() == written);
        } catch (const LogError&) {
            ++refused;
        }
    }
    return refused;
}

constexpr const char* sorted_deal = "deal KAAEERRHHCCPPPPPkaaeerrhhccppppp\n";

}  // namespace

TEST_CASE("a log rebuilds its game") {
    for (std::uint32_t seed = 0; seed < 32; ++seed) {
        const banqi::Game board = finished_banqi(seed);
        CHECK(banqi::Game::replay(board.log()).position() == board.position());
        const mahjong::Game table = finished_mahjong(seed);
        const mahjong::Game replayed = mahjong::Game::replay(table.log());
        CHECK(replayed.result() == table.result());
        CHECK(replayed.discards() == table.discards());
        CHECK(replayed.view() == table.view());
    }
}

TEST_CASE("logs of version 1 are read and written unchanged") {
    const std::string board =
        std::string("banqi 1\n") + sorted_deal + "options chain-captures\nactions a2 a3 a1 a3a2\n";
    CHECK(banqi::Game::replay(board).log() == board);
    CHECK(banqi::Game::replay(board).taken() == std::vector<xqref::Piece>{4});
    const std::string table = std::string("mahjong 1\n") + sorted_deal + "options claims dealer-1\nactions draw k\n";
    CHECK(mahjong::Game::replay(table).log() == table);
}

TEST_CASE("a log is refused at the action that breaks a rule") {
    const std::string heading = std::string("banqi 1\n") + sorted_deal + "options\nactions ";
    CHECK(error_of<banqi::Game>(heading + "a1 b1 a1 c1").index() == 2);
    CHECK_THAT(error_of<banqi::Game>(heading + "a1 b1 a1").what(), Catch::Contains("already face up"));
    CHECK(error_of<banqi::Game>(heading + "a1 z9").index() == 1);
    CHECK(error_of<mahjong::Game>(std::string("mahjong 1\n") + sorted_deal + "options actions draw p").index() == 1);
}

TEST_CASE("a log with a bad heading says what is wrong") {
    const auto [log, cause] = GENERATE(table<std::string, std::string>({
        {"", "\"mahjong\" belongs"},
        {"banqi 1", "\"mahjong\" belongs"},
        {"mahjong 2", "version \"2\""},
        {"mahjong 1 deal KKK", "not the 32 pieces"},
        {std::string("mahjong 1 ") + sorted_deal + "options jokers actions", "\"jokers\""},
        {std::string("mahjong 1 ") + sorted_deal + "options", "\"actions\" belongs"},
        {std::string("mahjong 1 ") + sorted_deal + "options dealer-1 dealer-2 actions", "more than one dealer"},
    }));
    const LogError error = error_of<mahjong::Game>(log);
    CHECK_THAT(error.what(), Catch::Contains(cause));
    CHECK_FALSE(error.index());
}

TEST_CASE("a damaged log is replayed or refused, and nothing worse") {
    CHECK(refusals_of_damage<banqi::Game>(finished_banqi(3).log()) > 500);
    CHECK(refusals_of_damage<mahjong::Game>(finished_mahjong(15).log()) > 500);
}

}  // namespace xq::test::logs
