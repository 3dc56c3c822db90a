// Jieqi's computer players. engine/games/jieqi/player is their twin.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "xqref/generated_file.hpp"
#include "xqref/jieqi.hpp"
#include "xqref/level.hpp"
#include "xqref/random.hpp"

namespace xqref::jieqi {

/// A legal move. Throws std::invalid_argument if the game is over, or the level is none of jieqi's.
[[nodiscard]] Move choose(const Judge& game, Level level, Random& random);

using tabletop::MatchResult;

/// It draws from the generator that it is given.
using Player = std::function<Move(const Judge& game, Random& random)>;
[[nodiscard]] Player player_at(Level level);

/// Each deal is played twice, with the sides exchanged.
[[nodiscard]] MatchResult play_match(const Player& first, const Player& second, int games, std::uint32_t seed);

/// jieqi_tables.inc, for the assembly twin.
[[nodiscard]] std::vector<GeneratedFile> tables();

}  // namespace xqref::jieqi
