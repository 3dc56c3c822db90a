// The strengths of the computer players, numbered as on the cartridge and in its saves.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace xqref {

/// After the three that every game has, and the number of a hint, come the rungs of a game's ladder.
enum class Level : std::uint8_t { easy, normal, hard, lowest_rung = 4 };

/// On the ladders of xiangqi and banqi.
inline constexpr int rung_count = 8;

/// The opponent on a game's ladder, from 1 for the weakest. The top one plays as hard does.
[[nodiscard]] constexpr Level rung(int number) {
    return static_cast<Level>(static_cast<int>(Level::lowest_rung) + number - 1);
}

/// "easy", "normal" and "hard", and then so many of "rung-1", "rung-2" and so on.
[[nodiscard]] std::vector<std::string> level_names(int rungs);
[[nodiscard]] std::optional<Level> level_named(std::string_view name);

}  // namespace xqref
