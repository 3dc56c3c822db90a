#include <catch2/catch.hpp>
#include <cmath>

#include "tests/support/environment.hpp"
#include "xqref/mahjong_player.hpp"

namespace xq::test::mahjong_players {
namespace {

using namespace xqref::mahjong;
using xqref::Level;
using xqref::Random;
using xqref::tabletop::Deal;

/// Exchanges pieces between the other hands and the wall, and gives the game that has the same public history.
std::optional<Game> with_hidden_shuffled(Deal deal, const Game& game, const std::vector<Action>& played,
                                         Random& random) {
    const auto is_hidden = [&](int index) {
        return index >= xqref::tabletop::box_size - game.wall_left() ||
               (index < seat_count * hand_size && index / hand_size != game.seat());
    };
    for (int swaps = 0; swaps < 3;) {
        const int first = random.below(xqref::tabletop::box_size);
        const int second = random.below(xqref::tabletop::box_size);
        if (is_hidden(first) && is_hidden(second)) {
            std::swap(deal[first], deal[second]);
            ++swaps;
        }
    }
    Game shuffled(deal, game.view().options);
    for (const Action action : played) {
        if (shuffled.play(action)) {
            return std::nullopt;
        }
    }
    const bool same_moment = shuffled.seat() == game.seat() && shuffled.phase() == game.phase();
    return same_moment ? std::optional(shuffled) : std::nullopt;
}

View holding(std::string_view letters, std::string_view seen = "") {
    View view{.phase = Phase::discard, .unseen = xqref::tabletop::full_box};
    for (const char letter : letters) {
        ++view.hand.held[xqref::tabletop::piece_from_letter(letter).value()];
    }
    for (const char letter : std::string(letters) + std::string(seen)) {
        --view.unseen[xqref::tabletop::piece_from_letter(letter).value()];
    }
    return view;
}

std::string discard_of(const View& view, Level level) {
    Random random(1);
    return to_text(choose(view, level, random));
}

}  // namespace

TEST_CASE("shuffling the wall and the other hands never changes a mahjong player's choice") {
    const Level level = GENERATE(Level::easy, Level::normal, Level::hard);
    Random random(7);
    int compared = 0;
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        const bool with_options = seed % 2 == 0;
        Game game(seed, {with_options, with_options, with_options});
        std::vector<Action> played;
        while (!game.result()) {
            const auto shuffled = with_hidden_shuffled(xqref::tabletop::shuffled_deal(seed), game, played, random);
            Random same = random;
            played.push_back(choose(game.view(), level, random));
            if (shuffled) {
                REQUIRE(shuffled->view() == game.view());
                REQUIRE(choose(shuffled->view(), level, same) == played.back());
                ++compared;
            }
            REQUIRE_FALSE(game.play(played.back()));
        }
    }
    CHECK(compared > 500);
}

TEST_CASE("normal mahjong keeps the most kinds of winning pieces") {
    CHECK(discard_of(holding("PPppR"), Level::normal) == "R");
    CHECK(discard_of(holding("KAeeh"), Level::normal) == "h");
}

TEST_CASE("hard mahjong does not wait for a piece that has been seen") {
    CHECK(discard_of(holding("RHCae", "a"), Level::hard) == "a");
    CHECK(discard_of(holding("RHCae", "e"), Level::hard) == "e");
}

TEST_CASE("normal mahjong wins about 35% of hands at a table of three easy players") {
    const MatchResult match = play_match({Level::normal, Level::easy, Level::easy, Level::easy}, {}, 4000, 1);
    CHECK(match.wins[0] / 4000.0 == Approx(0.35).margin(0.03));
}

TEST_CASE("hard mahjong feeds less than normal, and over 20,000 hands wins more") {
    const int hands = full_run() ? 20000 : 4000;
    const MatchResult match = play_match({Level::hard, Level::normal, Level::hard, Level::normal}, {}, hands, 1);
    const auto clearly_more = [](int more, int fewer) { return more - fewer > 1.96 * std::sqrt(more + fewer); };
    CHECK(clearly_more(match.fed[1] + match.fed[3], match.fed[0] + match.fed[2]));
    if (full_run()) {
        CHECK(clearly_more(match.wins[0] + match.wins[2], match.wins[1] + match.wins[3]));
    }
}

}  // namespace xq::test::mahjong_players
