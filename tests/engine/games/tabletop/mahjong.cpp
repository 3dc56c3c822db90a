#include <catch2/catch.hpp>
#include <map>
#include <set>

#include "tests/engine/games/tabletop/twin.hpp"
#include "tests/support/environment.hpp"
#include "xqref/mahjong_player.hpp"

namespace xq::test::mahjong_twin {
namespace {

using namespace xqref::mahjong;
using xqref::Level;
using xqref::Piece;

/// The offsets in MahjongShown.
namespace shown {
constexpr int pieces = 2, open_pieces = 8, open_set = 12, waits = 14, size = 16;
}

Options options_of(int bits) {
    return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
}

std::string set_bytes(Set set) {
    return {sets[set].begin(), sets[set].end()};
}

/// One hand, played by the library and the cartridge side by side.
class Twins {
public:
    Twins(host::Console& console, std::uint32_t seed, int option_bits, int dealer)
        : console_(console),
          game_(seed, options_of(option_bits), dealer),
          random_(xqref::tabletop::players_seed(seed)) {
        console_.call("mahjong_new_game", seeded(seed, option_bits + 256 * dealer));
        const xqref::tabletop::Deal deal = xqref::tabletop::shuffled_deal(seed);
        REQUIRE(console_.bytes("mahjong_shuffle", deal.size()) == std::string(deal.begin(), deal.end()));
        compare();
    }

    [[nodiscard]] const Game& game() const { return game_; }

    /// Both choose, and both play the choice. Gives the frames that the cartridge thought for.
    int think_and_play(Level level) {
        INFO(game_.log() << "level " << static_cast<int>(level));
        const Action action = choose(game_.view(), level, random_);
        const host::CallResult chosen = console_.call("mahjong_think", {.a = static_cast<int>(level)});
        REQUIRE(Action{static_cast<Verb>(chosen.a), static_cast<Piece>(chosen.x)} == action);
        REQUIRE(players_random(console_, "mahjong_shuffle") == bytes_of(random_));
        play(action);
        return chosen.frames;
    }

    /// Both are given the action, which they may refuse.
    void play(Action action) {
        INFO(game_.log() << "then " << to_text(action));
        const auto refusal = game_.play(action);
        const auto result = console_.call("mahjong_play", {.a = static_cast<int>(action.verb), .x = action.piece});
        REQUIRE(result.carry == refusal.has_value());
        REQUIRE(result.a == (refusal ? static_cast<int>(refusal->code) : 0));
        compare();
    }

    void compare() const {
        const View view = game_.view();
        REQUIRE(console_.word("mahjong_phase") == static_cast<int>(game_.phase()));
        REQUIRE(console_.word("mahjong_seat") == game_.seat());
        REQUIRE(console_.word("mahjong_latest") == view.latest);
        REQUIRE(console_.word("mahjong_can_win") == static_cast<int>(view.can_win));
        REQUIRE(console_.word("mahjong_wall_left") == game_.wall_left());
        std::string discards;
        for (const Discard& discard : game_.discards()) {
            discards += {static_cast<char>(discard.piece), static_cast<char>(discard.seat)};
        }
        REQUIRE(console_.bytes("mahjong_discards", 2 * console_.word("mahjong_discard_count")) == discards);
        for (int seat = 0; seat < seat_count; ++seat) {
            compare_hand(seat, view.options);
        }
        compare_result();
    }

private:
    void compare_hand(int seat, Options options) const {
        const Hand& hand = game_.hand(seat);
        const int offset = seat * shown::size;
        const int address = console_.symbol("mahjong_shown") + offset;
        std::string concealed;
        for (Piece piece = 0; piece < xqref::piece_count; ++piece) {
            concealed.append(hand.concealed(piece), static_cast<char>(piece));
        }
        REQUIRE(console_.read(address + shown::pieces, console_.word("mahjong_shown", offset)) == concealed);
        REQUIRE(console_.word("mahjong_shown", offset + shown::waits) == waits(hand, options));
        REQUIRE(console_.word("mahjong_shown", offset + shown::open_set) == hand.open_set);
        if (hand.open_set != no_set) {
            REQUIRE(console_.read(address + shown::open_pieces, 3) == set_bytes(hand.open_set));
        }
    }

    void compare_result() const {
        const auto& result = game_.result();
        const std::optional<Win> win = result ? result->win : std::nullopt;
        REQUIRE(console_.word("mahjong_ending") == (result ? static_cast<int>(result->ending) : 0));
        REQUIRE(console_.word("mahjong_winner") == (win ? win->seat : seat_count));
        REQUIRE(console_.word("mahjong_fed_by") == (win ? win->fed_by : std::nullopt).value_or(seat_count));
        if (win) {
            REQUIRE(console_.bytes("mahjong_winning_hand", 5) ==
                    set_bytes(win->set) + std::string(win->pair.begin(), win->pair.end()));
        }
    }

    host::Console& console_;
    Game game_;
    xqref::Random random_;
};

enum class Rarity { mixed_generals, five_soldiers, open_set };

bool is_rare(const Game& game, Rarity rarity) {
    const std::optional<Win>& win = game.result()->win;
    if (!win) {
        return false;
    }
    if (rarity == Rarity::open_set) {
        return game.hand(win->seat).open_set != no_set;
    }
    return rarity == Rarity::mixed_generals ? win->pair[0] != win->pair[1] : win->pair[0] == sets[win->set][0];
}

constexpr int all_options = 7;

/// The first seed from which four normal players, with all options, end so.
std::uint32_t seed_won_with(Rarity rarity) {
    for (std::uint32_t seed = 0;; ++seed) {
        Game game(seed, options_of(all_options));
        xqref::Random random(xqref::tabletop::players_seed(seed));
        while (!game.result()) {
            game.play(choose(game.view(), Level::normal, random));
        }
        if (is_rare(game, rarity)) {
            return seed;
        }
    }
}

/// Tries each refusal that this moment offers and that has been tried only a few times.
void try_refusals(Twins& twins, std::map<RefusalCode, int>& tried, xqref::Random& random) {
    for (int attempt = 0; attempt < 20; ++attempt) {
        const auto verb = static_cast<Verb>(attempt % 2 == 0 ? 0 : random.below(6));
        const Action action{verb, static_cast<Piece>(verb == Verb::discard || attempt == 1 ? random.below(15) : 0)};
        const auto refusal = twins.game().check(action);
        if (refusal && tried[refusal->code]++ < (full_run() ? 200 : 8)) {
            twins.play(action);
        }
    }
}

}  // namespace

TEST_CASE("the cartridge plays mahjong move for move as the library does, within a second") {
    host::Console console(built_cartridge());
    std::array<Pace, all_levels.size()> paces;
    std::set<Ending> endings;
    for (int index = 0; index < (full_run() ? 192 : 12); ++index) {
        Twins twins(console, xqref::tabletop::match_seed(2, index), index % 8, index / 2 % seat_count);
        while (!twins.game().result()) {
            const int level = (twins.game().seat() + index) % 3;
            paces[level].add(twins.think_and_play(all_levels[level]));
        }
        endings.insert(twins.game().result()->ending);
    }
    CHECK(endings == std::set{Ending::self_drawn, Ending::on_discard, Ending::empty_wall});
    check_paces("mahjong", paces);
}

TEST_CASE("the cartridge knows the wins that mahjong's options add") {
    host::Console console(built_cartridge());
    const Rarity rarity = GENERATE(Rarity::mixed_generals, Rarity::five_soldiers, Rarity::open_set);
    Twins twins(console, seed_won_with(rarity), all_options, 0);
    while (!twins.game().result()) {
        twins.think_and_play(Level::normal);
    }
    CHECK(is_rare(twins.game(), rarity));
}

TEST_CASE("the cartridge follows a mahjong player who passes up wins and tries what is not allowed") {
    host::Console console(built_cartridge());
    std::map<RefusalCode, int> tried;
    std::set<Phase> passed_in;
    xqref::Random random(1);
    for (std::uint32_t seed = 0; seed < (full_run() ? 40 : 5); ++seed) {
        Twins twins(console, seed, all_options, 0);
        while (!twins.game().result()) {
            try_refusals(twins, tried, random);
            const std::vector<Action> legal = twins.game().legal();
            Action action = choose(twins.game().view(), Level::normal, random);
            if (action.verb == Verb::win || twins.game().phase() == Phase::claim) {
                action = legal[random.below(static_cast<int>(legal.size()))];
            }
            if (action.verb == Verb::pass) {
                passed_in.insert(twins.game().phase());
            }
            twins.play(action);
        }
        try_refusals(twins, tried, random);
    }
    CHECK(tried.size() == static_cast<std::size_t>(RefusalCode::not_winning));
    CHECK(passed_in == std::set{Phase::offer, Phase::claim});
}

TEST_CASE("the cartridge tells what a discard would leave a mahjong hand waiting for") {
    host::Console console(built_cartridge());
    Twins twins(console, seed_won_with(Rarity::mixed_generals), all_options, 0);
    PieceMask seen = 0;
    while (!twins.game().result()) {
        for (const Action action : twins.game().legal()) {
            if (action.verb == Verb::discard) {
                Hand hand = twins.game().view().hand;
                --hand.held[action.piece];
                seen |= waits(hand, options_of(all_options));
                CHECK(console.call("mahjong_waits_after", {.a = action.piece}).a ==
                      waits(hand, options_of(all_options)));
                CHECK_FALSE(console.call("mahjong_check", {.a = 0, .x = action.piece}).carry);
            }
        }
        twins.think_and_play(Level::normal);
    }
    CHECK(seen != 0);
    CHECK(console.call("mahjong_waits_after", {.a = 0}).a == 0);
}

TEST_CASE("a saved hand of mahjong goes on where it stood") {
    host::Console console(built_cartridge());
    Twins twins(console, seed_won_with(Rarity::open_set), all_options, 0);
    while (!twins.game().result()) {
        twins.think_and_play(Level::normal);
        REQUIRE_FALSE(save_and_resume(console, "mahjong").carry);
        twins.compare();
    }
    console.set_word("mahjong_format", 2);
    CHECK(save_and_resume(console, "mahjong").carry);
}

}  // namespace xq::test::mahjong_twin
