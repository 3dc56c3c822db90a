// A computer opponent for a Game.
#pragma once

#include "xqref/game.hpp"
#include "xqref/search.hpp"

namespace xqref {

/// It has a seed of its own, since a game's seed is never used.
class Bot {
public:
    explicit Bot(Level level = Level::normal, std::uint32_t seed = 0) : level_(level), player_(seed) {}

    /// A legal move in ICCS for whoever is to move, or nothing once the game has finished.
    [[nodiscard]] std::optional<std::string> choose(const Game& game);

private:
    Level level_;
    search::Player player_;
};

}  // namespace xqref
