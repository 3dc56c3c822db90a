// Banqi's coach: its judgement against the rules library's plain minimax, and its words by pad.
#include <algorithm>
#include <catch2/catch.hpp>
#include <iostream>
#include <map>

#include "tests/engine/games/banqi/sitting.hpp"
#include "tests/support/environment.hpp"

namespace xq::test::banqi_screen::coach {
namespace {

using namespace xqref::banqi;
namespace button = host::button;

constexpr int least_loss = 2;
constexpr Options plain_rules{};
constexpr Setup two_people{.people = People::one_pad};

enum class Reason {
    wins,
    trades,
    takes,
    flees,
    guards,
    attacks,
    steps_safely,
    steps,
    flips_safely,
    flips,
    gambles,
    stops
};

int worth(Cell cell) {
    constexpr std::array worths = {12, 9, 6, 4, 3, 8, 2};
    return cell < empty ? worths.at(static_cast<int>(xqref::kind_of(cell))) : 0;
}

bool moves(const Position& position, Action action) {
    return action != stop_chain && position.cells.at(action.to) != face_down;
}

int taken_by(const Position& position, Action action) {
    return moves(position, action) ? worth(position.cells.at(action.to)) : 0;
}

/// With the other side to move. Nobody knows what a flip will show, so it is a pass.
Position after(Position position, Action action) {
    if (moves(position, action)) {
        position.cells.at(action.to) = std::exchange(position.cells.at(action.from), empty);
    }
    position.side = other(position.side);
    position.chain = no_square;
    position.quiet_turns = 0;
    return position;
}

int best_gain(const Position& position, int plies = 6) {
    int best = 0;
    for (const Action action : plies > 0 ? position.legal() : std::vector<Action>{}) {
        if (const int taken = taken_by(position, action); taken > best) {
            best = std::max(best, taken - best_gain(after(position, action), plies - 1));
        }
    }
    return best;
}

int outcome(const Position& position, Action action) {
    return taken_by(position, action) - best_gain(after(position, action));
}

bool is_blunder(const Position& position, Action action) {
    if (taken_by(position, action) > 0) {
        Position next = position;
        next.apply(action);
        if (next.chain != no_square) {
            return false;
        }
    }
    const int result = outcome(position, action);
    return result <= -least_loss && std::ranges::any_of(position.legal(), [&](Action another) {
               return outcome(position, another) >= result + least_loss;
           });
}

bool has_take(const Position& position, const std::function<bool(Action)>& wanted) {
    return std::ranges::any_of(position.legal(),
                               [&](Action action) { return taken_by(position, action) > 0 && wanted(action); });
}

bool is_true(Reason reason, const Position& position, Action action, int concerned) {
    const Position passed = after(position, stop_chain);
    const Position next = after(position, action);
    const bool takes = taken_by(position, action) > 0 && concerned == action.to;
    const bool steps = moves(position, action) && taken_by(position, action) == 0;
    const auto rescues = [&] { return steps && best_gain(next) < best_gain(passed); };
    switch (reason) {
        case Reason::wins:
            return takes && outcome(position, action) > 0;
        case Reason::trades:
            return takes && outcome(position, action) == 0;
        case Reason::takes:
            return takes;
        case Reason::flees:
            return rescues() &&
                   has_take(passed, [&](Action take) { return take.from == concerned && take.to == action.from; });
        case Reason::guards:
            return rescues() && has_take(passed, [&](Action take) { return take.to == concerned; });
        case Reason::attacks:
            return steps && has_take(after(next, stop_chain), [&](Action take) { return take.to == concerned; });
        case Reason::steps_safely:
            return steps && best_gain(next) == 0;
        case Reason::steps:
            return steps;
        case Reason::flips_safely:
            return action.from == action.to && best_gain(passed) == 0;
        case Reason::flips:
            return action.from == action.to;
        case Reason::gambles:
            return action.from != action.to && !moves(position, action);
        case Reason::stops:
            return action == stop_chain;
    }
    return false;
}

std::optional<Action> first_blunder(const Position& position, bool is_flip) {
    for (const Action action : position.legal()) {
        if ((action.from == action.to) == is_flip && is_blunder(position, action) &&
            (is_flip || !has_take(after(position, action), [&](Action take) { return take.to != action.to; }))) {
            return action;
        }
    }
    return std::nullopt;
}

bool says(const host::Console& console, const std::string& string) {
    return console.word("speech_open") != 0 && console.word("speech_string") == console.symbol("TEXT_" + string);
}

/// Asks the cartridge about the position that it holds.
struct Trial {
    host::Console console{built_cartridge(), host::Core::performance};
    std::map<Reason, int> reasons;
    int warnings = 0;
    int judged = 0;
    int most_frames = 0;

    Trial() { settle(console); }

    void judge(const Position& position, Action action) {
        if (action == stop_chain) {
            return;
        }
        const host::CallResult answer = console.call("banqi_find_blunder", {.a = action.from, .x = action.to});
        const Action reply{static_cast<Square>(answer.a), static_cast<Square>(answer.x)};
        REQUIRE((reply != stop_chain) == is_blunder(position, action));
        if (reply != stop_chain) {
            REQUIRE(has_take(after(position, action), [&](Action take) { return take == reply; }));
            ++warnings;
        }
        ++judged;
        most_frames = std::max(most_frames, answer.frames);
    }

    void explain(const Position& position, Action action) {
        const host::CallResult why = console.call("banqi_explain", {.a = action.from, .x = action.to});
        CAPTURE(why.a, why.x);
        REQUIRE(is_true(static_cast<Reason>(why.a), position, action, why.x));
        ++reasons[static_cast<Reason>(why.a)];
    }
};

}  // namespace

TEST_CASE("banqi's coach warns of just the actions that a search of takes finds wanting, and its reasons are true") {
    Trial trial;
    host::Console& console = trial.console;
    for (int seed = 0; seed < (full_run() ? 40 : 4); ++seed) {
        const int bits = seed % 2 == 0 ? 0 : 7;
        Game game(seed, {bits != 0, bits != 0, bits != 0});
        console.call("banqi_new_game", {.a = seed, .x = bits});
        for (xqref::Random random(seed); !game.position().result();) {
            const Position position = game.position();
            const std::vector<Action> legal = position.legal();
            const Action action = random.below(3) == 0 ? legal[random.below(static_cast<int>(legal.size()))]
                                                       : choose(position, xqref::Level::normal, random);
            INFO(game.log() << "then " << to_text(action));
            trial.judge(position, action);
            trial.explain(position, action);
            game.play(action);
            console.call("banqi_play", {.a = action.from, .x = action.to});
        }
    }
    if (full_run()) {
        std::cout << trial.judged << " actions, " << trial.warnings << " warnings, at most " << trial.most_frames
                  << " frames\n";
    }
    CHECK(trial.warnings > 10);
    CHECK(trial.most_frames <= 15);
    for (const Reason reason : {Reason::wins, Reason::flees, Reason::attacks, Reason::steps_safely}) {
        CHECK(trial.reasons[reason] > 0);
    }
}

TEST_CASE("a turn of a game of banqi is a blunder or an unlucky flip, and the next turn takes what it cost") {
    host::Console console(built_cartridge(), host::Core::performance);
    settle(console);
    int found = 0;
    int most_frames = 0;
    const int games = full_run() ? 60 : 4;
    for (int seed = 0; seed < games; ++seed) {
        const Options options{seed % 2 != 0, seed % 2 != 0, seed % 4 == 3};
        const Story story = whole_story(seed, options);
        const std::vector<Ply> plies = plies_of(story, options);
        enact(console, story, options);
        most_frames = std::max(most_frames, console.call("banqi_find_turns").frames);
        for (int turn = 0; turn < console.word("turn_count"); ++turn, ++found) {
            const int ply = console.word("turns", 6 * turn);
            const int cost = console.word("turns", 6 * turn + 2);
            CAPTURE(seed, ply, cost);
            const auto& [position, action] = plies.at(ply - 1);
            CHECK(cost / 7 != static_cast<int>(plies.at(ply).position.side));
            const auto loss = std::ranges::find_if(plies.begin() + ply, plies.end() - 1, [&](const Ply& next) {
                const auto left = [&](const Position& at) {
                    return at.unseen.at(cost) + std::ranges::count(at.cells, cost);
                };
                return next.position.seat == position.seat || left((&next + 1)->position) < left(next.position);
            });
            REQUIRE(loss->position.seat != position.seat);
            const bool unlucky = position.cells.at(action.to) == face_down &&
                                 (action.to == loss->action.to || action.to == plies.at(ply).action.from);
            CHECK((unlucky || is_blunder(position, action)));
        }
    }
    if (full_run()) {
        std::cout << found << " turns in " << games << " games, in at most " << most_frames << " frames\n";
    }
    CHECK(found >= 2 * games);
}

TEST_CASE("a warning in banqi shows the attacker, comes once, and leaves the choice to the player") {
    const bool is_flip = GENERATE(false, true);
    const Story story = story_until([&](const Position& now) { return first_blunder(now, is_flip).has_value(); },
                                    xqref::Level::easy, plain_rules);
    host::Console console(built_cartridge());
    warm_up(console);
    Sitting sitting(console, two_people, story);
    console.set_word("setting_coach", 1);
    const Action action = first_blunder(sitting.position(), is_flip).value();
    const int lag = console.word("lag_frames");
    if (!is_flip) {
        sitting.choose(action.from);
        console.run(2);
    }
    sitting.choose(action.to);
    for (int presses = 0; presses < 4; ++presses) {
        console.press(button::a);
    }
    console.run(60);
    photograph(console, is_flip ? "banqi-warning-flip" : "banqi-warning-step");
    REQUIRE(says(console, is_flip ? "COACH_TAKES_FRIEND" : "COACH_TAKES_ME"));
    CHECK(has_take(after(sitting.position(), action), [&](Action take) {
        return take.from == console.word("banqi_attacker") && take.to == console.word("banqi_blocker");
    }));
    sitting.compare();

    if (is_flip) {
        console.press(button::a);
        sitting.follow(action);
    } else {
        console.press(button::b);
        console.run(8);
        CHECK(console.word("banqi_lifted") == no_square);
        CHECK(console.word("banqi_attacker") == no_square);
        sitting.play(action);
    }
    CHECK(console.word("lag_frames") == lag);
}

TEST_CASE("a hint in banqi says why, and marks the piece that it speaks of") {
    const auto only_flight_helps = [](const Position& now) {
        const int danger = best_gain(after(now, stop_chain));
        const std::vector<Action> legal = now.legal();
        const auto helps = [&](Action action) { return outcome(now, action) > -danger; };
        return danger >= worth(1) && std::ranges::any_of(legal, helps) &&
               std::ranges::all_of(legal, [&](Action action) {
                   return !helps(action) || (taken_by(now, action) == 0 && worth(now.cells.at(action.from)) == danger);
               });
    };
    host::Console console(built_cartridge());
    warm_up(console);
    const Sitting sitting(console, two_people, story_until(only_flight_helps, xqref::Level::easy, plain_rules));
    const int lag = console.word("lag_frames");
    console.press(button::x);
    REQUIRE(console.run_until([&] { return console.word("speech_open") != 0; }, 90));
    photograph(console, "banqi-hint-flees");
    CHECK(says(console, "HINT_FLEES"));
    const Action threat{static_cast<Square>(console.word("banqi_attacker")),
                        static_cast<Square>(console.word("banqi_lifted"))};
    CHECK_FALSE(after(sitting.position(), stop_chain).check(threat));
    console.run(10);
    CHECK(console.word("lag_frames") == lag);
}

}  // namespace xq::test::banqi_screen::coach
