#include <algorithm>
#include <catch2/catch.hpp>

#include "tests/engine/reference/tabletop/banqi_positions.hpp"
#include "xqref/banqi_player.hpp"

namespace xq::test::banqi_rules {
namespace {

using namespace xqref::banqi;

constexpr Options long_chariot{.long_chariot = true};
constexpr Options chains{.chain_captures = true};
constexpr Options dark{.dark_captures = true};

Action action(std::string_view text) {
    return parse_action(text).value();
}

/// "ok", or the refusal's name and its blocker.
std::string verdict(const Position& position, std::string_view text) {
    const auto refusal = position.check(action(text));
    if (!refusal) {
        return "ok";
    }
    const Square blocker = refusal->blocker;
    return std::string(name_of(refusal->code)) + (blocker == no_square ? "" : " " + to_text({blocker, blocker}));
}

}  // namespace

TEST_CASE("a dark take turns its target up, and has it only if it is an enemy that may be taken") {
    const auto [before, text, shown, after] = GENERATE(table<std::string, std::string, char, std::string>({
        {"R#", "a1b1", 'r', ".R"},
        {"R#", "a1b1", 'e', "Re"},
        {"R#", "a1b1", 'P', "RP"},
        {"K#", "a1b1", 'p', "Kp"},
        {"P#", "a1b1", 'k', ".P"},
        {"CH.#", "a1d1", 'k', ".H.C"},
        {"CH.#", "a1d1", 'K', "CH.K"},
        {"R.#", "a1c1", 'k', "..R"},
    }));
    const Options options{.long_chariot = true, .dark_captures = true};
    Position position = banqi_position(before + " . . a", options, std::string{shown});
    position.quiet_turns = 9;
    REQUIRE(verdict(position, text) == "ok");
    position.apply(action(text), xqref::tabletop::piece_from_letter(shown).value());
    CHECK(position.cells == banqi_position(after + " . . a").cells);
    CHECK(position.unseen == xqref::tabletop::Counts{});
    CHECK(position.quiet_turns == 0);
    CHECK(position.seat == 1);
}

TEST_CASE("a chain goes on with dark takes until one fails") {
    Position position = banqi_position("Ap###", {.chain_captures = true, .dark_captures = true}, "rkh");
    position.apply(action("a1b1"));
    CHECK(position.legal() == std::vector{action("b1c1"), stop_chain});
    position.apply(action("b1c1"), xqref::make_piece(xqref::Side::black, xqref::Kind::chariot));
    CHECK(position.seat == 0);
    position.apply(action("c1d1"), xqref::make_piece(xqref::Side::black, xqref::Kind::general));
    CHECK(position.cells == banqi_position("..Ak#").cells);
    CHECK(position.chain == no_square);
    CHECK(position.seat == 1);
}

TEST_CASE("banqi pieces take their neighbours by rank") {
    const std::vector<std::pair<char, std::string>> takes = {
        {'K', "kaerhc"}, {'A', "aerhcp"}, {'E', "erhcp"}, {'R', "rhcp"}, {'H', "hcp"}, {'C', ""}, {'P', "kp"}};
    for (const auto& [attacker, victims] : takes) {
        std::string taken;
        for (const char victim : std::string("kaerhcp")) {
            if (verdict(banqi_position(std::string{attacker, victim}), "a1b1") == "ok") {
                taken += victim;
            }
        }
        CHECK(taken == victims);
    }
}

TEST_CASE("a refused banqi action names its rule and its blocker") {
    const auto [rows, options, text, expected] = GENERATE(table<std::string, Options, std::string, std::string>({
        {"R.p", {}, "b1c1", "no_piece"},
        {"R.p", {}, "b1", "no_piece"},
        {"R.p", {}, "a1", "already_face_up"},
        {"R#.p", {}, "b1c1", "still_face_down"},
        {"R#.p", {}, "b1", "ok"},
        {"R.p", {}, "c1b1", "not_yours"},
        {"R.p", {}, "a1b2", "not_straight"},
        {".......R p", {}, "h1a2", "not_straight"},
        {"R#.p", {}, "a1b1", "target_face_down b1"},
        {"RH.p", {}, "a1b1", "own_piece b1"},
        {"R.p", {}, "a1c1", "too_far"},
        {"C..p", {}, "a1c1", "too_far"},
        {"C..p", {}, "a1b1", "ok"},
        {"Ra", {}, "a1b1", "outranked b1"},
        {"Kp", {}, "a1b1", "general_spares_soldier b1"},
        {"Cp", {}, "a1b1", "cannon_needs_one_screen"},
        {"C..p", {}, "a1d1", "cannon_needs_one_screen"},
        {"C.#H.p", {}, "a1f1", "cannon_needs_one_screen d1"},
        {"C.#...k", {}, "a1g1", "ok"},
        {"C H . k", {}, "a1a4", "ok"},
        {"R..k", long_chariot, "a1d1", "ok"},
        {"R..k", long_chariot, "a1c1", "ok"},
        {"Rk", long_chariot, "a1b1", "outranked b1"},
        {"R.H.k", long_chariot, "a1e1", "path_blocked c1"},
        {"H..k", long_chariot, "a1c1", "too_far"},
        {"R#.p", dark, "a1b1", "ok"},
        {"R.#p", dark, "a1c1", "too_far"},
        {"C#.p", dark, "a1b1", "cannon_needs_one_screen"},
        {"C#.#", dark, "a1d1", "ok"},
        {"R.p", chains, "stop", "no_chain"},
        {"R", {}, "a1b1", "ok"},
        {"p", {}, "a1b1", "game_over"},
    }));
    INFO(rows << ": " << text);
    CHECK(verdict(banqi_position(rows, options), text) == expected);
}

TEST_CASE("a banqi chain keeps the turn while the same piece can take, and may be stopped") {
    Position position = banqi_position("Rhp.k H.p", chains);
    position.apply(action("a1b1"));
    CHECK(position.seat == 0);
    CHECK(position.legal() == std::vector{action("b1c1"), stop_chain});
    CHECK(verdict(position, "a2a3") == "chain_same_piece b1");
    CHECK(verdict(position, "b1b2") == "chain_must_take");

    Position stopped = position;
    stopped.apply(stop_chain);
    CHECK(stopped.seat == 1);
    CHECK(stopped.chain == no_square);

    position.apply(action("b1c1"));
    position.apply(action("c1c2"));
    CHECK(position.seat == 1);

    Position plain = banqi_position("Rhp");
    plain.apply(action("a1b1"));
    CHECK(plain.seat == 1);
}

TEST_CASE("the first flip of banqi gives its colour to the seat that made it") {
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        Game game(seed);
        CHECK_FALSE(game.position().sides_known());
        CHECK(game.position().legal().size() == 32);
        REQUIRE_FALSE(game.play(action("c2")));
        CHECK(game.position().seat == 1);
        CHECK(game.position().side == other(xqref::side_of(game.position().cells[action("c2").to])));
    }
}

TEST_CASE("banqi is lost with the last piece or the last move, and drawn after 50 quiet turns") {
    CHECK(banqi_position("k#", {}, "p").result() == Result{Ending::all_taken, 1});
    CHECK(banqi_position("Pa e").result() == Result{Ending::no_move, 1});
    CHECK_FALSE(banqi_position("Pa e#", {}, "p").result());

    Position position = banqi_position("R......r . . #", {}, "p");
    for (int turn = 0; turn < quiet_turn_limit; ++turn) {
        REQUIRE_FALSE(position.result());
        Position flipped = position;
        flipped.apply(action("a4"), 13);
        CHECK(flipped.quiet_turns == 0);
        position.apply(action(std::array{"a1a2", "h1h2", "a2a1", "h2h1"}[turn % 4]));
    }
    CHECK(position.result() == Result{Ending::quiet_turns, std::nullopt});
    CHECK(position.legal().empty());
}

TEST_CASE("banqi allows exactly its legal actions, and a refusal changes nothing") {
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        Game game(seed, banqi_options(static_cast<int>(seed)));
        xqref::Random random(seed);
        while (!game.position().result()) {
            const Position before = game.position();
            const std::vector<Action> legal = before.legal();
            std::vector<Action> allowed;
            for (int pair = 0; pair < 34 * 34; ++pair) {
                const Action tried{static_cast<Square>(pair / 34), static_cast<Square>(pair % 34)};
                if (!before.check(tried)) {
                    allowed.push_back(tried);
                } else {
                    game.play(tried);
                }
            }
            REQUIRE(game.position() == before);
            REQUIRE(std::is_permutation(legal.begin(), legal.end(), allowed.begin(), allowed.end()));
            REQUIRE_FALSE(game.play(choose(before, xqref::Level::easy, random)));
        }
        const auto on_board = std::count_if(game.position().cells.begin(), game.position().cells.end(),
                                            [](Cell cell) { return cell != empty; });
        CHECK(on_board + game.taken().size() == 32);
    }
}

}  // namespace xq::test::banqi_rules
