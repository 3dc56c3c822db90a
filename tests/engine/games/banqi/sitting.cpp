#include "tests/engine/games/banqi/sitting.hpp"

#include <algorithm>
#include <bit>
#include <catch2/catch.hpp>

#include "tests/support/environment.hpp"
#include "tests/support/match/ladder.hpp"

namespace xq::test::banqi_screen {
namespace {

using namespace xqref::banqi;
namespace button = host::button;

constexpr int patience = 600;

int option_bits(Options options) {
    return (options.long_chariot ? 1 : 0) | (options.chain_captures ? 2 : 0) | (options.dark_captures ? 4 : 0);
}

std::string words(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) {
        bytes += {static_cast<char>(value), static_cast<char>(value >> 8)};
    }
    return bytes;
}

/// As match.inc's Setup.
std::string setup_bytes(const Setup& setup) {
    return words(
        {static_cast<int>(setup.people), static_cast<int>(setup.level), setup.starter, option_bits(setup.options)});
}

template <typename Value>
Value read_as(const host::Console& console, int address) {
    std::array<char, sizeof(Value)> bytes{};
    console.read(address, sizeof(Value)).copy(bytes.data(), bytes.size());
    return std::bit_cast<Value>(bytes);
}

}  // namespace

Story story_until(const std::function<bool(const Position&)>& wanted, xqref::Level level, Options options) {
    for (std::uint32_t seed = 0;; ++seed) {
        Story story{seed, {}};
        Game game(seed, options);
        for (xqref::Random random(seed); !game.position().result();) {
            if (wanted(game.position())) {
                return story;
            }
            story.actions.push_back(choose(game.position(), level, random));
            game.play(story.actions.back());
        }
    }
}

Story whole_story(std::uint32_t seed, Options options) {
    Story story{seed, {}};
    Game game(seed, options);
    for (xqref::Random random(seed); !game.position().result();) {
        story.actions.push_back(choose(game.position(), xqref::Level::easy, random));
        game.play(story.actions.back());
    }
    return story;
}

std::vector<Ply> plies_of(const Story& story, Options options) {
    std::vector<Ply> plies;
    Game game(story.seed, options);
    for (const Action action : story.actions) {
        if (action != stop_chain) {
            plies.push_back({game.position(), action});
        }
        game.play(action);
    }
    plies.push_back({game.position(), stop_chain});
    return plies;
}

std::string enact(host::Console& console, const Story& story, Options options) {
    console.call("banqi_new_game", {.a = static_cast<int>(story.seed), .x = option_bits(options)});
    console.set_word("banqi_plies", 0);
    for (const Action action : story.actions) {
        console.call(story.has_history ? "banqi_play_on_record" : "banqi_play", {.a = action.from, .x = action.to});
    }
    return console.bytes("banqi_kept", console.call("banqi_pack").a);
}

void photograph(host::Console& console, const std::string& name) {
    if (full_run()) {
        console.run(60);
        save_screenshot(console, name);
    }
}

void warm_up(host::Console& console, int language) {
    constexpr int upload_done = 6;
    console.call("text_set_language", {.a = language});
    REQUIRE(console.run_until([&] { return console.word("sound_upload_step") == upload_done; }, 600));
}

Sitting::Sitting(host::Console& console, const Setup& setup) : console_(console), setup_(setup) {
    settle(console_);  // Until the title shows, the save may still be loading.
    const std::string rules_seen_and_set_up = words({1, 1});
    console_.set_bytes("match_records", rules_seen_and_set_up + setup_bytes(setup));
    console_.enter_scene("banqi_scene");
    console_.run(20);
    settle(console_);
    console_.press(button::start);
    if (static_cast<int>(setup.people) == 0) {
        pick_opponent(console_, setup.level);
    }
    follow_new_deal();
}

Sitting::Sitting(host::Console& console, const Setup& setup, const Story& story)
    : console_(console),
      setup_(setup),
      game_(story.seed, setup.options),
      random_(xqref::tabletop::players_seed(story.seed)) {
    for (const Action action : story.actions) {
        game_.play(action);
    }
    std::string kept = words({0}) + setup_bytes(setup) + words({setup.starter, 6, 13});
    kept.resize(console_.symbol("KEPT_HEADER_SIZE") - 2);
    kept += enact(console_, story, setup.options);
    console_.set_bytes("match_kept", words({static_cast<int>(kept.size()) + 2}) + kept);
    console_.call("banqi_new_game");
    console_.set_word("banqi_asking", 0);

    const int match = console_.symbol("banqi_match");
    console_.enter_scene("match_resume", {.a = match & 0xFFFF, .x = match >> 16});
    await_person();
    settle(console_);
}

void Sitting::follow_new_deal() {
    const std::string all_face_down(square_count, face_down);
    REQUIRE(console_.run_until([&] { return console_.bytes("banqi_cells", square_count) == all_face_down; }, patience));
    const int shuffle = console_.symbol("banqi_shuffle");
    game_ = Game(read_as<xqref::tabletop::Deal>(console_, shuffle), setup_.options);
    random_ = read_as<xqref::Random>(console_, shuffle + xqref::tabletop::box_size);
    await_person();
    settle(console_);
}

void Sitting::choose(Square square) {
    for (int presses = 0; console_.word("banqi_cursor") != square; ++presses) {
        REQUIRE(presses < column_count);
        const int cursor = console_.word("banqi_cursor");
        const int across = square % column_count - cursor % column_count;
        const int down = square / column_count - cursor / column_count;
        console_.press((across < 0 ? button::left : 0) | (across > 0 ? button::right : 0) |
                           (down < 0 ? button::up : 0) | (down > 0 ? button::down : 0),
                       pad());
    }
    console_.press(button::a, pad());
}

void Sitting::play(Action action) {
    INFO(game_.log() << "then " << to_text(action));
    if (action == stop_chain) {
        console_.press(button::b, pad());
    } else {
        if (action.from != action.to && console_.word("banqi_lifted") != action.from) {
            choose(action.from);
            console_.run(2);
        }
        choose(action.to);
    }
    follow(action);
}

void Sitting::follow(Action action) {
    REQUIRE_FALSE(game_.play(action));
    await_person();
}

void Sitting::follow_computer() {
    while (!position().result() && setup_.people == People::one && seat() == 1) {
        game_.play(xqref::banqi::choose(position(), setup_.level, random_));
    }
}

void Sitting::await_person() {
    follow_computer();
    const std::string cells(position().cells.begin(), position().cells.end());
    const bool over = position().result().has_value();
    int waited = 0;
    const auto ready = [&] {
        const bool moving = console_.word("banqi_moving") != 0;
        const bool thinking = setup_.people == People::one && console_.word("match_seat") == 1 && !moving;
        waited = thinking ? waited + 1 : 0;
        slowest_answer_ = std::max(slowest_answer_, waited);
        const bool camped = std::ssize(game_.taken()) == 0 || console_.word("banqi_lifted") == position().chain;
        return console_.bytes("banqi_cells", square_count) == cells && !moving && camped &&
               (over || (console_.word("banqi_asking") != 0 && console_.word("match_seat") == seat()));
    };
    INFO(game_.log());
    REQUIRE(console_.run_until(ready, patience));
    console_.run(3);
    compare();
}

void Sitting::compare() const {
    REQUIRE(console_.bytes("banqi_cells", square_count) ==
            std::string(position().cells.begin(), position().cells.end()));
    REQUIRE(console_.word("banqi_quiet_turns") == position().quiet_turns);
    for (int piece = 0; piece < xqref::piece_count; ++piece) {
        REQUIRE(console_.word("banqi_resting", 2 * piece) == std::ranges::count(game_.taken(), piece));
    }
}

}  // namespace xq::test::banqi_screen
