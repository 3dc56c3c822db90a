#include <algorithm>
#include <catch2/catch.hpp>
#include <sstream>

#include "xqref/mahjong.hpp"

namespace xq::test::mahjong_rules {
namespace {

using namespace xqref::mahjong;
using xqref::Piece;
using xqref::tabletop::full_box;
using xqref::tabletop::letter_of;
using xqref::tabletop::piece_from_letter;

constexpr Options claims{.claims = true};

/// A game from the letters of the four hands and the start of the wall, which the other pieces follow in order.
Game dealt(std::string_view letters, Options options = {}) {
    xqref::tabletop::Deal deal{};
    Counts left = full_box;
    auto* next = deal.begin();
    for (const char letter : letters) {
        if (const auto piece = piece_from_letter(letter)) {
            REQUIRE(left[*piece]-- > 0);
            *next++ = *piece;
        }
    }
    for (Piece piece = 0; piece < xqref::piece_count; ++piece) {
        next = std::fill_n(next, left[piece], piece);
    }
    return {deal, options};
}

void play(Game& game, const std::string& actions) {
    std::istringstream words(actions);
    for (std::string word; words >> word;) {
        INFO(word);
        REQUIRE_FALSE(game.play(parse_action(word).value()));
    }
}

std::string_view refusal_of(Game& game, std::string_view text) {
    return name_of(game.play(parse_action(text).value()).value().code);
}

/// The winning hands, spelt out another way than the library does.
bool wins_by_the_book(std::string hand, Options options) {
    std::sort(hand.begin(), hand.end());
    if (hand == "PPPPP" || hand == "ppppp") {
        return options.five_soldiers;
    }
    for (const std::string set : {"AEK", "CHR", "PPP", "aek", "chr", "ppp"}) {
        std::string pair;
        std::set_difference(hand.begin(), hand.end(), set.begin(), set.end(), std::back_inserter(pair));
        if (pair.size() == 2 && (pair[0] == pair[1] || (pair == "Kk" && options.mixed_generals))) {
            return true;
        }
    }
    return false;
}

void check_waits(const Hand& hand, const std::string& letters, Options options) {
    PieceMask expected = 0;
    for (Piece piece = 0; piece < xqref::piece_count; ++piece) {
        if (hand.held[piece] < full_box[piece] && wins_by_the_book(letters + letter_of(piece), options)) {
            expected |= 1U << piece;
        }
    }
    INFO(letters);
    REQUIRE(waits(hand, options) == expected);
}

void check_hands_from(Hand& hand, const std::string& letters, Piece lowest, Options options) {
    if (letters.size() == hand_size) {
        check_waits(hand, letters, options);
        return;
    }
    for (Piece piece = lowest; piece < xqref::piece_count; ++piece) {
        if (hand.held[piece] < full_box[piece]) {
            ++hand.held[piece];
            check_hands_from(hand, letters + letter_of(piece), piece, options);
            --hand.held[piece];
        }
    }
}

}  // namespace

TEST_CASE("every mahjong hand waits for exactly the pieces that make a set and a pair") {
    Hand hand;
    check_hands_from(hand, "", 0, {.mixed_generals = GENERATE(false, true), .five_soldiers = GENERATE(false, true)});
}

TEST_CASE("a mahjong dealer who draws a set and a pair wins at once") {
    Game game = dealt("RHpp Aaeh Ercp kaeP C");
    CHECK(refusal_of(game, "R") == "not_now");
    play(game, "draw");
    CHECK(game.legal().back() == Action{Verb::win});
    play(game, "win");
    CHECK(game.result() == Result{Ending::self_drawn, Win{0, 1, {13, 13}, std::nullopt}});
    CHECK(refusal_of(game, "draw") == "game_over");
    CHECK(game.legal().empty());
}

TEST_CASE("a mahjong discard is offered to the winners in turn order, before any claim") {
    Game game = dealt("KAeh RHac RHpp kaeC C", claims);
    play(game, "draw");
    CHECK(refusal_of(game, "win") == "not_winning");
    CHECK(refusal_of(game, "p") == "not_held");
    play(game, "C");
    CHECK(game.phase() == Phase::offer);
    CHECK(game.seat() == 2);

    Game second = game;
    play(second, "pass win");
    CHECK(second.result() == Result{Ending::on_discard, Win{3, 3, {5, 5}, 0}});
    CHECK(second.discards().empty());

    play(game, "pass pass");
    CHECK(game.phase() == Phase::claim);
    CHECK(game.seat() == 1);
}

TEST_CASE("a claimed mahjong set stays open, and its seat waits on a pair") {
    const std::string_view deal = "KAeh RHac RHEp kPPp C a";
    Game game = dealt(deal, claims);
    play(game, "draw C claim");
    CHECK(game.wall_left() == wall_size - 1);
    CHECK(refusal_of(game, "R") == "in_open_set");
    play(game, "c draw");
    CHECK(game.view().open_rivals == 1);
    CHECK(game.view().unseen[piece_from_letter('R').value()] == 0);
    play(game, "a win");
    CHECK(game.result() == Result{Ending::on_discard, Win{1, 1, {8, 8}, 2}});

    Game plain = dealt(deal);
    play(plain, "draw C");
    CHECK(refusal_of(plain, "claim") == "not_now");
}

TEST_CASE("a mahjong hand is drawn when the wall is empty, after the last discard was offered") {
    Game game = dealt("KAEp Rrce Hhce kaCA PPPPP ERHC arhpppp");
    for (int turn = 0; turn < wall_size; ++turn) {
        play(game, "draw");
        game.play({Verb::discard, game.view().latest});
        while (game.phase() == Phase::offer && game.wall_left() > 0) {
            play(game, "pass");
        }
    }
    CHECK(game.phase() == Phase::offer);
    play(game, "pass");
    CHECK(game.result() == Result{Ending::empty_wall, std::nullopt});
}

TEST_CASE("a mahjong game refuses what is no action, deal or dealer") {
    Game game(1);
    CHECK(game.play({static_cast<Verb>(9)}) == Refusal{RefusalCode::bad_action});
    CHECK(game.play({Verb::discard, 200}) == Refusal{RefusalCode::bad_action});
    CHECK_THROWS_AS(Game(xqref::tabletop::Deal{}, {}), std::invalid_argument);
    CHECK_THROWS_AS(Game(1, {}, 4), std::invalid_argument);
}

}  // namespace xq::test::mahjong_rules
