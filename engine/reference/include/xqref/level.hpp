// The strengths of the computer players, numbered as on the cartridge and in its saves.
#pragma once

#include <cstdint>

namespace xqref {

/// After the three that every game has, and the number of a hint, come the rungs of a game's ladder.
enum class Level : std::uint8_t { easy, normal, hard, lowest_rung = 4 };

/// On the ladders of xiangqi and banqi.
inline constexpr int rung_count = 8;

/// The opponent on a game's ladder, from 1 for the weakest. The top one plays as hard does.
[[nodiscard]] constexpr Level rung(int number) {
    return static_cast<Level>(static_cast<int>(Level::lowest_rung) + number - 1);
}

}  // namespace xqref
