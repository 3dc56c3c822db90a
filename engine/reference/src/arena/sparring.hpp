// Simple opponents that the computer player is measured against.
#pragma once

#include "engine/reference/src/arena/contender.hpp"
#include "engine/reference/src/search/weights.hpp"
#include "xqref/jieqi_player.hpp"
#include "xqref/random.hpp"

namespace xqref::arena {

/// Plays any legal move.
class RandomMover : public Contender {
public:
    void new_game(std::uint32_t seed) override { random_ = Random(seed); }
    [[nodiscard]] search::Choice choose(const Judge& game) override;

private:
    Random random_;
};

/// Looks one move ahead: wins if it can, or else takes the most valuable piece, or else plays any move.
class Grabber : public Contender {
public:
    void new_game(std::uint32_t seed) override { random_ = Random(seed); }
    [[nodiscard]] search::Choice choose(const Judge& game) override;

private:
    Random random_;
};

/// It values a covered piece as the one that it moves as.
[[nodiscard]] jieqi::Player jieqi_grabber();

/// The simple design for the console: a quick look at every move, then three plies and all captures. To be fair
/// to it, it has no limit on nodes, answers every check, and has the judge's advice.
class Baseline : public Contender {
public:
    /// Only the piece-square values are used.
    explicit Baseline(const search::Weights& weights) : weights_(weights) {}

    void new_game(std::uint32_t /*seed*/) override {}
    [[nodiscard]] search::Choice choose(const Judge& game) override;

private:
    search::Weights weights_;
};

}  // namespace xqref::arena
