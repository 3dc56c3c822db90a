// Anything that can play one side of a xiangqi match.
#pragma once

#include <cstdint>
#include <optional>

#include "xqref/search.hpp"

namespace xqref::arena {

class Contender {
public:
    virtual ~Contender() = default;

    virtual void new_game(std::uint32_t seed) = 0;
    /// The game is not over.
    [[nodiscard]] virtual search::Choice choose(const Judge& game) = 0;
};

/// The computer player at one of its levels.
class LevelContender : public Contender {
public:
    explicit LevelContender(Level level, std::optional<int> nodes = {}) : level_(level), nodes_(nodes) {}

    void new_game(std::uint32_t seed) override { player_ = search::Player(seed); }
    [[nodiscard]] search::Choice choose(const Judge& game) override { return player_.choose(game, level_, nodes_); }

private:
    Level level_;
    std::optional<int> nodes_;
    search::Player player_;
};

}  // namespace xqref::arena
