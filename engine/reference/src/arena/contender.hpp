// Anything that can play one side of a xiangqi match.
#pragma once

#include <cstdint>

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
    /// It may ponder with `idle_effort` on each of the other side's turns.
    explicit LevelContender(Level level, int idle_effort = 0) : level_(level), idle_effort_(idle_effort) {}

    void new_game(std::uint32_t seed) override { player_ = search::Player(seed); }
    [[nodiscard]] search::Choice choose(const Judge& game) override {
        if (idle_effort_ > 0 && !game.moves().empty()) {
            Judge before = game;
            before.undo();
            player_.ponder(before, level_, idle_effort_);
        }
        return player_.choose(game, level_);
    }

private:
    Level level_;
    int idle_effort_;
    search::Player player_;
};

}  // namespace xqref::arena
