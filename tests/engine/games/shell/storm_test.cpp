// Seeded random buttons on both pads. The console throws on a crash, which includes an overflowed stack.
#include <array>
#include <catch2/catch.hpp>
#include <iostream>
#include <random>

#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/match/xiangqi_player.hpp"

namespace xq::test {
namespace {

constexpr int minute = 3600;
constexpr int longest_stall = 120;
constexpr int longest_thought = 600;
constexpr int box_size = 32;
constexpr std::array<int, xqref::piece_count> box = {1, 2, 2, 2, 2, 2, 5, 1, 2, 2, 2, 2, 2, 5};

enum GameId { no_game, banqi_game, xiangqi_game, mahjong_game, jieqi_game, game_ids };

/// Counts the pieces that can be seen, of which there may be no more than the box holds.
class Census {
public:
    void add(int piece) {
        REQUIRE(piece < xqref::piece_count);
        REQUIRE(++seen_.at(piece) <= box.at(piece));
        ++total_;
    }
    [[nodiscard]] int total() const { return total_; }

private:
    std::array<int, xqref::piece_count> seen_{};
    int total_ = 0;
};

void require_sound_banqi(const host::Console& console) {
    Census census;
    int face_down = 0;
    for (const char cell : console.bytes("banqi_cells", box_size)) {
        if (cell == console.symbol("BANQI_FACE_DOWN")) {
            ++face_down;
        } else if (cell != console.symbol("BANQI_EMPTY")) {
            census.add(cell);
        }
    }
    for (const char piece : console.bytes("banqi_taken", console.word("banqi_taken_count"))) {
        census.add(piece);
    }
    REQUIRE(census.total() + face_down == box_size);
    REQUIRE((console.word("banqi_ending") != 0 || console.word("banqi_action_count") > 0));
}

void require_sound_mahjong(const host::Console& console) {
    constexpr int shown_size = 16;
    Census census;
    for (int seat = 0; seat < 4; ++seat) {
        const int at = seat * shown_size;
        const int concealed = console.word("mahjong_shown", at);
        const int open = console.word("mahjong_shown", at + 12) == console.symbol("MAHJONG_NO_SET") ? 0 : 3;
        REQUIRE((concealed + open == 4 || concealed + open == 5));
        for (int index = 0; index < concealed + open; ++index) {
            census.add(console.byte("mahjong_shown", index < concealed ? at + 2 + index : at + 8 + index - concealed));
        }
    }
    for (int index = 0; index < console.word("mahjong_discard_count"); ++index) {
        census.add(console.byte("mahjong_discards", 2 * index));
    }
    REQUIRE(census.total() + console.word("mahjong_wall_left") == box_size);
}

void require_sound_xiangqi(const host::Console& console) {
    REQUIRE(recorded_game(console).position().board() == board_in(console));
    REQUIRE(console.word("board_cursor") < xqref::square_count);
}

class Storm {
public:
    Storm(host::Console& console, unsigned seed) : console_(console), random_(seed) {}

    void rage(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            if (random_() % 2 == 0) {
                console_.hold(some_buttons());
                console_.hold(random_() % 4 == 0 ? some_buttons() : 0, 1);
            }
            console_.run();
            require_life();
            inspect_game();
        }
    }

    /// How many times that game was found in a new state.
    [[nodiscard]] int states(GameId game) const { return states_.at(game); }

private:
    /// Mostly what makes moves, so that games get somewhere.
    int some_buttons() {
        using namespace host::button;
        constexpr std::array common = {0, 0, 0, a, a, a, up, down, left, right};
        constexpr std::array rare = {b, b, start, select, x, y, l, r};
        const unsigned roll = random_() % 200;
        if (roll == 0) {
            return static_cast<int>(random_() & 0xFFF0);
        }
        return roll < 12 ? rare.at(random_() % rare.size()) : common.at(random_() % common.size());
    }

    void require_life() {
        const int shown = console_.word("frames_shown");
        stalled_ = shown == last_shown_ ? stalled_ + 1 : 0;
        last_shown_ = shown;
        thinking_ = console_.word("thinker_busy") != 0 ? thinking_ + 1 : 0;
        if (stalled_ > longest_stall || thinking_ > longest_thought) {
            FAIL("hung at frame " << console_.frames_run());
        }
    }

    void inspect_game() {
        const int game = console_.word("match_playing");
        // Mahjong makes its moves on the thinker, so a frame can end in the middle of one.
        const bool at_rest = console_.word("frame_waiting") != 0 && (game != mahjong_game || thinking_ == 0);
        const bool on_big_board = game == xiangqi_game || game == jieqi_game;
        if (game == no_game || !at_rest || (on_big_board && console_.word("xiangqi_awaiting") == 0)) {
            return;
        }
        const std::string state = game == banqi_game ? console_.bytes("banqi_cells", box_size)
                                  : on_big_board     ? console_.bytes("xiangqi_board", xqref::square_count)
                                                     : console_.bytes("mahjong_shown", 64);
        if (state == last_state_) {
            return;
        }
        last_state_ = state;
        ++states_.at(game);
        INFO("frame " << console_.frames_run());
        constexpr std::array checks = {require_sound_banqi, require_sound_xiangqi, require_sound_mahjong,
                                       require_sound_xiangqi};
        checks.at(game - 1)(console_);
    }

    host::Console& console_;
    std::mt19937 random_;
    std::array<int, game_ids> states_{};
    std::string last_state_;
    int last_shown_ = -1;
    int stalled_ = 0;
    int thinking_ = 0;
};

}  // namespace

TEST_CASE("an hour of random buttons from the title breaks nothing", "[storm]") {
    host::Console console(built_cartridge(), host::Core::performance);
    Storm storm(console, 1);
    // The power goes off now and then, which also keeps any one scene from taking the whole hour.
    for (int stretch = 0; stretch < (full_run() ? 60 : 1); ++stretch) {
        storm.rage(full_run() ? minute : minute / 4);
        console.power_cycle();
        std::cout << "storm " << stretch + 1 << ": states of banqi " << storm.states(banqi_game) << ", xiangqi "
                  << storm.states(xiangqi_game) << ", mahjong " << storm.states(mahjong_game) << '\n';
    }
    if (full_run()) {
        CHECK(storm.states(banqi_game) > 0);
        CHECK(storm.states(xiangqi_game) > 0);
        CHECK(storm.states(mahjong_game) > 0);
    }
}

TEST_CASE("random buttons in each game break nothing", "[storm]") {
    const auto [scene, game] = GENERATE(std::pair{"banqi_scene", banqi_game}, std::pair{"xiangqi_scene", xiangqi_game},
                                        std::pair{"mahjong_scene", mahjong_game}, std::pair{"jieqi_scene", jieqi_game});
    INFO(scene);
    // The accuracy core starts with noise in memory, but is slow.
    host::Console console(built_cartridge(), full_run() ? host::Core::accuracy : host::Core::performance);
    settle(console);
    console.set_word("setting_coach", 1);
    console.enter_scene(scene);
    for (const int button : {host::button::b, host::button::a}) {
        console.run(10);
        settle(console);
        console.press(button);
    }
    Storm storm(console, 2);
    storm.rage(full_run() ? minute : minute / 10);
    CHECK(storm.states(game) > 0);
}

}  // namespace xq::test
