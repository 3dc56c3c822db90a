// The ladder of opponents and the celebration, for any test that starts or wins a game.
#pragma once

#include <stdexcept>

#include "tests/support/cartridge/cartridge.hpp"
#include "xqref/level.hpp"

namespace xq::test {

enum class ResultStage { playing, reason, menu, celebration };

[[nodiscard]] inline ResultStage result_stage(const host::Console& console) {
    return static_cast<ResultStage>(console.word("match_result_stage"));
}

/// Whether the game whose set-up is open has one.
[[nodiscard]] inline bool has_ladder(const host::Console& console) {
    const int bank = console.symbol("ladders") & 0xFF0000;
    return console.read(bank | console.word("ladders", 2 * console.word("match_game")), 1)[0] != 0;
}

inline void await_ladder(host::Console& console) {
    if (!console.run_until([&] { return console.word("ladder_is_open") != 0; }, 300)) {
        throw std::runtime_error("waited in vain for the ladder");
    }
    settle(console);
}

/// By pad, counted from 0.
inline void pick_rung(host::Console& console, int number) {
    await_ladder(console);
    for (int presses = 0; presses < xqref::rung_count && console.word("ladder_cursor") != number; ++presses) {
        console.press(console.word("ladder_cursor") < number ? host::button::right : host::button::left);
        settle(console);
    }
    console.press(host::button::a);
}

/// On a ladder of eight. It does not offer easy, normal and hard, so those are put in the chosen one's place.
inline void pick_opponent(host::Console& console, xqref::Level level) {
    if (level >= xqref::Level::lowest_rung) {
        pick_rung(console, static_cast<int>(level) - static_cast<int>(xqref::Level::lowest_rung));
        return;
    }
    await_ladder(console);
    console.set_word("match_setup", static_cast<int>(level), 2);
    console.press(host::button::a);
}

/// From the end of a game to the result's menu, with a press at each stage.
inline void skip_to_result(host::Console& console) {
    for (int presses = 0; result_stage(console) != ResultStage::menu; ++presses) {
        if (presses == 100) {
            throw std::runtime_error("waited in vain for the result");
        }
        console.press(host::button::b);
        settle(console);
    }
    settle(console);
}

}  // namespace xq::test
