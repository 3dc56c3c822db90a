// A person at the cartridge's mahjong table, with the rules library playing the same hand alongside.
#pragma once

#include <algorithm>
#include <catch2/catch.hpp>
#include <functional>
#include <string>
#include <vector>

#include "tests/support/match/ladder.hpp"
#include "xqref/mahjong_player.hpp"

namespace xq::test::mahjong_screen {

using namespace xqref::mahjong;
namespace button = host::button;

/// The numbers of the spots in engine/games/mahjong/screen/screen.inc.
namespace spot {
inline constexpr int rack_size = 5, camp = 20, winning = 36, five = 41, waits = 46, wall = 48;
}

inline constexpr int claims = 1, mixed_generals = 2, five_soldiers = 4;
inline constexpr int nothing = 0xFFFF;
inline constexpr int patience = 1500;  ///< Frames.

struct Setup {
    int level = 0;
    int options = 0;
    int dealer = 0;
};

/// A hand in the library. Its computers choose as the cartridge's do, and the person as a hard one would.
class Twin {
public:
    Twin(std::uint32_t seed, Setup setup)
        : setup_(setup),
          game_(seed, options(), setup.dealer),
          computers_random_(xqref::tabletop::players_seed(seed)),
          persons_random_(seed) {
        play_until_asked();
    }

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] Options options() const {
        return {(setup_.options & claims) != 0, (setup_.options & mixed_generals) != 0,
                (setup_.options & five_soldiers) != 0};
    }
    [[nodiscard]] int actions() const { return actions_; }
    [[nodiscard]] Action best() { return choose(game_.view(), xqref::Level::hard, persons_random_); }

    void answer(Action action) {
        game_.play(action);
        play_until_asked();
    }

private:
    void play_until_asked() {
        for (; !game_.result(); ++actions_) {
            if (game_.phase() == Phase::draw) {
                game_.play({Verb::draw, 0});
            } else if (game_.seat() == 0) {
                return;
            } else {
                game_.play(choose(game_.view(), static_cast<xqref::Level>(setup_.level), computers_random_));
            }
        }
    }

    Setup setup_;
    Game game_;
    xqref::Random computers_random_;
    xqref::Random persons_random_;
    int actions_ = 0;
};

using Wish = std::function<bool(const Game&)>;

/// A seed with which the wish comes true, at a question to the person or at the end. Of the first few, the quickest.
inline std::uint32_t seed_where(Setup setup, const Wish& wish) {
    constexpr std::size_t candidates = 6;
    std::vector<std::pair<int, std::uint32_t>> found;
    for (std::uint32_t seed = 0; found.size() < candidates; ++seed) {
        Twin twin(seed, setup);
        while (!wish(twin.game()) && !twin.game().result()) {
            twin.answer(twin.best());
        }
        if (wish(twin.game())) {
            found.emplace_back(twin.actions(), seed);
        }
    }
    return std::min_element(found.begin(), found.end())->second;
}

class Table {
public:
    /// Goes through the rules and the set-up by pad, as far as the deal.
    explicit Table(Setup setup, int language = 0) : console_(built_cartridge()), setup_(setup) {
        settle(console_);
        for (int step = 0; step < language; ++step) {
            tap(button::right);
        }
        console_.enter_scene("mahjong_scene");
        await_new_screen();
        tap(button::b);
        await_new_screen();
        for (const int steps : {setup.dealer, setup.options & 1, setup.options >> 1 & 1, setup.options >> 2}) {
            for (int step = 0; step < steps; ++step) {
                tap(button::right);
            }
            tap(button::down);
        }
        tap(button::a);
        pick_rung(console_, setup.level);
        await_deal();
        REQUIRE(console_.word("match_setup", 2) == setup.level);
        REQUIRE(console_.word("mahjong_options") == setup.options);
        REQUIRE(console_.word("mahjong_dealer") == setup.dealer);
    }

    [[nodiscard]] host::Console& console() { return console_; }
    [[nodiscard]] Twin& twin() { return twin_; }
    [[nodiscard]] const Game& game() const { return twin_.game(); }
    /// The frames missed from the deal until the shell takes over for the result.
    [[nodiscard]] int missed_frames() const { return latest_lag_ - lag_at_deal_; }
    [[nodiscard]] int cursor() const { return console_.word("mahjong_cursor") / 2; }
    [[nodiscard]] bool shows(const std::string& word, const std::string& text) const {
        return console_.word(word) == console_.symbol("TEXT_MAHJONG_" + text);
    }
    [[nodiscard]] bool asks(const std::string& question) const { return shows("mahjong_question", "ASK_" + question); }

    /// What lies on so many spots, leaving out the empty ones.
    [[nodiscard]] std::vector<int> faces(int first, int count) const {
        std::vector<int> faces;
        for (int index = first; index < first + count; ++index) {
            if (const int face = console_.word("mahjong_faces", 2 * index); face != console_.symbol("DISC_NONE")) {
                faces.push_back(face);
            }
        }
        return faces;
    }

    void await(const std::function<bool()>& condition) { REQUIRE(console_.run_until(condition, patience)); }

    void await_new_screen() {
        await([&] { return console_.word("screen_brightness") == 0; });
        settle(console_);
    }

    void await_deal() {
        await([&] { return shows("mahjong_prompt", "DEALING") && faces(0, spot::camp).size() == 1; });
        lag_at_deal_ = console_.word("lag_frames");
    }

    void tap(int buttons) {
        constexpr int reaction = 8;
        console_.press(buttons);
        console_.run(reaction);
    }

    /// Swaps the hand that is being dealt, still face down, for a known one. All else is done by pad.
    void stack_deal(std::uint32_t seed) {
        console_.call("mahjong_new_game", {.a = static_cast<int>(seed & 0xFFFF),
                                           .x = setup_.options + 256 * setup_.dealer,
                                           .y = static_cast<int>(seed >> 16)});
        twin_ = Twin(seed, setup_);
        catch_up();
    }

    void play_until(const Wish& wish) {
        while (!wish(game())) {
            answer(twin_.best());
        }
    }

    void play_to_end() {
        play_until([](const Game& game) { return game.result().has_value(); });
    }

    void point_at(int index) {
        for (int step = 0; step < spot::rack_size && cursor() != index; ++step) {
            tap(button::left);
        }
        REQUIRE(cursor() == index);
    }

    void answer(Action action) {
        if (action.verb == Verb::discard) {
            const std::vector<int> rack = faces(0, spot::rack_size);
            point_at(static_cast<int>(rack.rend() - std::find(rack.rbegin(), rack.rend(), action.piece)) - 1);
            check_waits_after(action.piece);
            tap(button::a);
            REQUIRE(asks("DISCARD"));
        }
        const std::string before = state();
        console_.hold(action.verb == Verb::pass ? button::b : button::a);
        await([&] { return state() != before; });
        console_.hold(0);
        twin_.answer(action);
        catch_up();
    }

    /// Waits for the next question or the result, and compares all that the table shows.
    void catch_up() {
        constexpr int reading = 12;
        await([&] {
            if (!shows("mahjong_prompt", "SEE_RESULT")) {
                latest_lag_ = console_.word("lag_frames");
            }
            return console_.word("mahjong_question") != nothing || console_.word("match_result_stage") != 0;
        });
        console_.run(reading);
        INFO(game().log());
        REQUIRE(console_.word("mahjong_phase") == static_cast<int>(game().phase()));
        REQUIRE(console_.word("mahjong_wall_shown") == game().wall_left());
        for (int seat = 0; seat < seat_count; ++seat) {
            check_rack(seat);
        }
        if (const auto& result = game().result(); result && result->win) {
            check_winning_hand(*result->win);
        } else {
            check_camp();
        }
        if (!game().result()) {
            check_question();
        }
    }

private:
    [[nodiscard]] std::string state() const {
        return console_.bytes("mahjong_game", console_.symbol("mahjong_shuffle") - console_.symbol("mahjong_game"));
    }

    void check_rack(int seat) const {
        const auto& result = game().result();
        const Hand& hand = game().hand(seat);
        std::vector<int> expected;
        const bool laid_out = result && result->win && result->win->seat == seat;
        for (xqref::Piece piece = 0; piece < xqref::piece_count && !laid_out; ++piece) {
            const int concealed = hand.concealed(piece);
            expected.insert(expected.end(), hand.held[piece] - concealed, piece);
            expected.insert(expected.end(), concealed, seat == 0 || result ? piece : console_.symbol("DISC_BACK"));
        }
        REQUIRE_THAT(faces(seat * spot::rack_size, spot::rack_size), Catch::UnorderedEquals(expected));
    }

    void check_camp() const {
        std::vector<int> expected;
        for (const Discard& discard : game().discards()) {
            expected.push_back(discard.piece);
        }
        REQUIRE(faces(spot::camp, wall_size) == expected);
    }

    void check_winning_hand(const Win& win) const {
        const auto& set = sets.at(win.set);
        const std::vector<int> expected = {set[0], set[1], set[2], win.pair[0], win.pair[1]};
        const bool is_five = std::count(expected.begin(), expected.end(), set[0]) == spot::rack_size;
        REQUIRE(faces(is_five ? spot::five : spot::winning, spot::rack_size) == expected);
    }

    void check_question() const {
        REQUIRE(console_.word("mahjong_lit_seat") == 0);
        if (game().phase() == Phase::discard) {
            REQUIRE(asks(game().view().can_win ? "SELF_DRAWN" : "CHOOSE"));
        } else {
            REQUIRE(asks(game().phase() == Phase::claim ? "CLAIM" : "WIN"));
            check_waits(game().hand(0));
        }
    }

    void check_waits_after(xqref::Piece discard) const {
        Hand hand = game().hand(0);
        --hand.held.at(discard);
        if (waits(hand, twin_.options()) != 0) {
            check_waits(hand);
            return;
        }
        REQUIRE(shows("mahjong_waits_label", "PARTNERS"));
        std::vector<int> set = faces(spot::waits, spot::wall - spot::waits);
        set.push_back(discard);
        REQUIRE(std::ranges::any_of(sets, [&](const auto& one) { return std::ranges::is_permutation(one, set); }));
    }

    void check_waits(const Hand& hand) const {
        int shown = 0;
        for (const int piece : faces(spot::waits, spot::wall - spot::waits)) {
            shown |= 1 << piece;
        }
        REQUIRE(shown == waits(hand, twin_.options()));
        REQUIRE(shows("mahjong_waits_label", "COLLECTING") == (shown == 0));
    }

    host::Console console_;
    Setup setup_;
    Twin twin_{0, {}};
    int lag_at_deal_ = 0;
    int latest_lag_ = 0;
};

}  // namespace xq::test::mahjong_screen
