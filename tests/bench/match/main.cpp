// What a player waits for in xiangqi, in emulated frames, over whole games on the real screen with its music and talk.
// Usage: bench_match [GAMES a level] [LEVEL] [SECONDS that the person thinks; without them the computer does not
// ponder]
#include <fmt/core.h>

#include <algorithm>
#include <exception>
#include <string>

#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/match/xiangqi_player.hpp"
#include "xqref/search.hpp"

namespace xq::test {
namespace {

constexpr double frames_a_second = 60.0;

struct Waits {
    int moves = 0;
    int frames = 0;
    int longest = 0;
    int nodes = 0;
    int searching_frames = 0;
    int missed_while_thinking = 0;
    int longest_stall = 0;
};

/// Follows one move and its reply, with the cursor running up and down all the while.
void watch_reply(host::Console& console, const XiangqiPlayer& player, Waits& waits) {
    constexpr int sweep_frames = 50;
    int thought = 0;
    int stall = 0;
    while (!player.ended() && player.awaiting() != Awaiting::person) {
        const bool thinking = player.awaiting() == Awaiting::computer;
        const int lag = console.word("lag_frames");
        console.hold(thought / sweep_frames % 2 == 0 ? host::button::up : host::button::down);
        console.run();
        const bool missed = console.word("lag_frames") != lag;
        stall = missed ? stall + 1 : 0;
        waits.longest_stall = std::max(waits.longest_stall, stall);
        if (thinking && player.awaiting() == Awaiting::computer) {
            ++thought;
            waits.searching_frames += console.word("thinker_busy");
            waits.missed_while_thinking += missed ? 1 : 0;
        }
    }
    console.hold(0);
    settle(console);
    waits.moves += thought > 0 ? 1 : 0;
    waits.frames += thought;
    waits.longest = std::max(waits.longest, thought);
    waits.nodes += thought > 0 ? console.word("search_nodes") : 0;
}

void play_game(xqref::Level level, int seed, int person_seconds, Waits& waits) {
    host::Console console(built_cartridge());
    XiangqiPlayer player(console);
    console.run(seed);
    player.enter();
    player.start({.level = level});
    xqref::search::Player adviser(seed);
    while (!player.ended()) {
        const xqref::Move move = adviser.choose(recorded_game(console), level).move;
        console.set_word("thinker_wanted", person_seconds == 0 ? 1 : 0);
        console.run(static_cast<int>(person_seconds * frames_a_second));
        player.try_move(move);
        if (console.word("board_held") == move.from) {
            console.press(host::button::a);
        }
        watch_reply(console, player, waits);
    }
}

}  // namespace
}  // namespace xq::test

int main(int argc, char** argv) try {
    using namespace xq::test;
    const int games = argc > 1 ? std::stoi(argv[1]) : 1;
    const int person_seconds = argc > 3 ? std::stoi(argv[3]) : 0;
    fmt::print("level   moves  mean s  longest s  nodes a second  frames missed while thinking  longest stall\n");
    for (const auto& [name, level] : {std::pair{"easy", xqref::Level::easy}, std::pair{"normal", xqref::Level::normal},
                                      std::pair{"hard", xqref::Level::hard}}) {
        if (argc > 2 && std::string_view(argv[2]) != name) {
            continue;
        }
        Waits waits;
        for (int game = 1; game <= games; ++game) {
            play_game(level, game, person_seconds, waits);
        }
        fmt::print("{:7} {:5} {:7.2f} {:10.2f} {:15.0f} {:29} {:14}\n", name, waits.moves,
                   waits.frames / frames_a_second / waits.moves, waits.longest / frames_a_second,
                   waits.nodes * frames_a_second / waits.searching_frames, waits.missed_while_thinking,
                   waits.longest_stall);
    }
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
