#include <catch2/catch.hpp>
#include <map>
#include <set>

#include "tests/engine/games/tabletop/twin.hpp"
#include "tests/support/environment.hpp"
#include "xqref/banqi_player.hpp"

namespace xq::test::banqi_twin {
namespace {

using namespace xqref::banqi;
using xqref::Level;

constexpr int no_seat_or_side = 2;

/// One game, played by the library and the cartridge side by side.
class Twins {
public:
    Twins(host::Console& console, std::uint32_t seed, int option_bits)
        : console_(console),
          game_(seed, {(option_bits & 1) != 0, (option_bits & 2) != 0, (option_bits & 4) != 0}),
          random_(xqref::tabletop::players_seed(seed)) {
        console_.call("banqi_new_game", seeded(seed, option_bits));
        compare();
    }

    [[nodiscard]] const Position& position() const { return game_.position(); }

    /// Both choose, and both play the choice. Gives the frames that the cartridge thought for.
    int think_and_play(Level level) {
        INFO(game_.log() << "level " << static_cast<int>(level));
        const Action action = choose(position(), level, random_);
        const host::CallResult chosen = console_.call("banqi_think", {.a = static_cast<int>(level)});
        REQUIRE(to_text({static_cast<Square>(chosen.a), static_cast<Square>(chosen.x)}) == to_text(action));
        REQUIRE(players_random(console_, "banqi_shuffle") == bytes_of(random_));
        play(action);
        return chosen.frames;
    }

    /// Both are given the action, which they may refuse.
    void play(Action action) {
        INFO(game_.log() << "then " << to_text(action));
        const bool is_dark =
            action.from != action.to && action.to < square_count && position().cells[action.to] == face_down;
        const std::size_t taken_before = game_.taken().size();
        const auto refusal = game_.play(action);
        const host::CallResult result = console_.call("banqi_play", {.a = action.from, .x = action.to});
        REQUIRE(result.carry == refusal.has_value());
        REQUIRE(result.a == (refusal ? static_cast<int>(refusal->code) : 0));
        REQUIRE(result.x == (refusal ? refusal->blocker : no_square));
        if (!refusal && action != stop_chain) {
            const bool took = game_.taken().size() > taken_before;
            REQUIRE(console_.word("banqi_last_attacker") == (is_dark ? action.from : no_square));
            REQUIRE(console_.word("banqi_last_from") == (is_dark && !took ? action.to : action.from));
            REQUIRE(console_.word("banqi_last_to") == action.to);
            REQUIRE(console_.word("banqi_last_taken") == (took ? game_.taken().back() : empty));
        }
        compare();
    }

    void compare() const {
        const Position& now = position();
        const auto result = now.result();
        REQUIRE(console_.bytes("banqi_cells", square_count) == std::string(now.cells.begin(), now.cells.end()));
        REQUIRE(console_.word("banqi_seat") == now.seat);
        REQUIRE(console_.word("banqi_side") == (now.sides_known() ? static_cast<int>(now.side) : no_seat_or_side));
        REQUIRE(console_.word("banqi_chain") == now.chain);
        REQUIRE(console_.word("banqi_quiet_turns") == now.quiet_turns);
        REQUIRE(console_.word("banqi_ending") == (result ? static_cast<int>(result->ending) : 0));
        REQUIRE(console_.word("banqi_winner") == (result ? result->winner : std::nullopt).value_or(no_seat_or_side));
        REQUIRE(console_.bytes("banqi_taken", console_.word("banqi_taken_count")) ==
                std::string(game_.taken().begin(), game_.taken().end()));
        std::string actions;
        for (const Action action : now.legal()) {
            actions += {static_cast<char>(action.from), static_cast<char>(action.to)};
        }
        REQUIRE(console_.bytes("banqi_actions", 2 * console_.word("banqi_action_count")) == actions);
    }

private:
    host::Console& console_;
    Game game_;
    xqref::Random random_;
};

/// The first seed from which normal against easy, with the default rules, ends so.
std::uint32_t seed_ending_in(Ending ending) {
    for (std::uint32_t seed = 0;; ++seed) {
        Game game(seed);
        xqref::Random random(xqref::tabletop::players_seed(seed));
        while (!game.position().result()) {
            game.play(choose(game.position(), game.position().seat == 0 ? Level::normal : Level::easy, random));
        }
        if (game.position().result()->ending == ending) {
            return seed;
        }
    }
}

/// Tries each refusal that this position offers and that has been tried only a few times.
void try_refusals(Twins& twins, std::map<RefusalCode, int>& tried, xqref::Random& random) {
    const int wanted = full_run() ? 200 : 12;
    std::set<RefusalCode> tried_here;
    constexpr int squares = no_square + 2;
    const int first = random.below(squares * squares);
    for (int pair = first; pair < first + squares * squares; ++pair) {
        const Action action{static_cast<Square>(pair / squares % squares), static_cast<Square>(pair % squares)};
        const auto refusal = twins.position().check(action);
        if (refusal && tried_here.insert(refusal->code).second && tried[refusal->code]++ < wanted) {
            twins.play(action);
        }
    }
}

}  // namespace

TEST_CASE("the cartridge plays banqi move for move as the library does, within a second") {
    host::Console console(built_cartridge());
    std::array<Pace, all_levels.size()> paces;
    for (int index = 0; index < (full_run() ? 32 : 2); ++index) {
        Twins twins(console, xqref::tabletop::match_seed(5, index), index * 3 % 4);
        for (int turn = 0; !twins.position().result(); ++turn) {
            // The full run pairs the levels under all options. The share gives hard one turn in nine, as it is slow.
            const int paired = twins.position().seat == 0 ? index / 4 % 3 : index / 12;
            const int level = full_run() ? paired : turn % 9 == 8 ? 2 : turn % 9 == 3 ? 0 : 1;
            paces[level].add(twins.think_and_play(all_levels[level]));
        }
    }
    check_paces("banqi", paces);
}

TEST_CASE("the cartridge plays banqi's dark captures as the library does, within a second") {
    host::Console console(built_cartridge());
    std::map<RefusalCode, int> tried;
    xqref::Random random(1);
    for (int index = 0; index < (full_run() ? 16 : 2); ++index) {
        Twins twins(console, xqref::tabletop::match_seed(7, index), 4 + index * 3 % 4);
        const auto is_hidden = [&] { return std::ranges::count(twins.position().cells, face_down) > 0; };
        for (int turn = 0; is_hidden() && !twins.position().result(); ++turn) {
            try_refusals(twins, tried, random);
            CHECK(twins.think_and_play(all_levels[turn % 7 == 6 ? 2 : turn % 7 % 2]) <= max_think_frames);
            if (turn % 20 == 0) {
                REQUIRE_FALSE(save_and_resume(console, "banqi").carry);
            }
        }
    }
    CHECK_FALSE(tried.contains(RefusalCode::target_face_down));
}

TEST_CASE("the cartridge plays every rung of banqi's ladder as the library does, within a second") {
    host::Console console(built_cartridge());
    for (int index = 0; index < (full_run() ? 8 : 1); ++index) {
        Twins twins(console, xqref::tabletop::match_seed(6, index), (index + 3) % 4);
        for (int turn = 0; !twins.position().result(); ++turn) {
            CHECK(twins.think_and_play(xqref::rung(1 + (turn / 2 + index) % xqref::rung_count)) <= max_think_frames);
        }
    }
}

TEST_CASE("the cartridge ends a game of banqi in each way that the library does") {
    host::Console console(built_cartridge());
    const Ending ending = GENERATE(Ending::all_taken, Ending::no_move, Ending::quiet_turns);
    Twins twins(console, seed_ending_in(ending), 0);
    while (!twins.position().result()) {
        twins.think_and_play(twins.position().seat == 0 ? Level::normal : Level::easy);
    }
    CHECK(console.word("banqi_ending") == static_cast<int>(ending));
    CHECK(console.call("banqi_think", {.a = static_cast<int>(Level::hard)}).a == no_square);
}

TEST_CASE("the cartridge refuses banqi actions with the library's code and blocker") {
    host::Console console(built_cartridge());
    std::map<RefusalCode, int> tried;
    xqref::Random random(1);
    for (std::uint32_t seed = 0; seed < (full_run() ? 10 : 2); ++seed) {
        Twins twins(console, seed, 3);
        while (!twins.position().result()) {
            try_refusals(twins, tried, random);
            twins.play(choose(twins.position(), Level::easy, random));
        }
        try_refusals(twins, tried, random);
    }
    CHECK(tried.size() == static_cast<std::size_t>(RefusalCode::no_chain));
}

TEST_CASE("asking about a banqi action, and abandoned thinking, leave the game as it was") {
    host::Console console(built_cartridge());
    Twins twins(console, 3, 3);
    for (int turn = 0; turn < 30; ++turn) {
        twins.think_and_play(Level::easy);
    }
    const Action action = twins.position().legal().front();
    CHECK_FALSE(console.call("banqi_check", {.a = action.from, .x = action.to}).carry);
    CHECK(console.call("banqi_check", {.a = no_square, .x = 0}).carry);
    console.start_call("banqi_think", {.a = static_cast<int>(Level::hard)});
    console.run(8);
    REQUIRE(console.word("thinker_busy") != 0);
    twins.play(action);
}

TEST_CASE("a saved game of banqi goes on where it stood") {
    host::Console console(built_cartridge());
    Twins twins(console, 4, 3);
    for (int turn = 0; turn < 50; ++turn) {
        twins.think_and_play(Level::normal);
        if (turn % 10 == 0) {
            REQUIRE_FALSE(save_and_resume(console, "banqi").carry);
            twins.compare();
        }
    }
    console.set_word("banqi_format", 2);
    CHECK(save_and_resume(console, "banqi").carry);
}

}  // namespace xq::test::banqi_twin
