// Banqi's computer players. engine/games/banqi/player is their twin.
#pragma once

#include <cstdint>

#include "xqref/banqi.hpp"
#include "xqref/level.hpp"
#include "xqref/random.hpp"

namespace xqref::banqi {

/// A legal action. Throws std::invalid_argument if the game is over.
[[nodiscard]] Action choose(const Position& position, Level level, Random& random);

using tabletop::MatchResult;

/// Each deal is played twice, with the seats exchanged.
[[nodiscard]] MatchResult play_match(Level first, Level second, Options options, int games, std::uint32_t seed);

}  // namespace xqref::banqi
