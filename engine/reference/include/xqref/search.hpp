// The xiangqi computer player. The cartridge's chooses the same moves from the same number of nodes.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "xqref/generated_file.hpp"
#include "xqref/judge.hpp"
#include "xqref/level.hpp"

namespace xqref {
namespace search {

struct Choice {
    Move move{};
    /// For the mover; a chariot is worth about 1,000.
    int score = 0;
    /// The deepest search that was finished, in plies. It is 0 for a move from the book.
    int depth = 0;
    /// Positions entered, those of capture sequences included.
    int nodes = 0;

    /// Moves until the game ends by force, if the score says that it does; negative when the mover loses.
    [[nodiscard]] std::optional<int> mate_in() const;

    friend bool operator==(const Choice&, const Choice&) = default;
};

/// Remembers positions from move to move, so its choices follow from the seed and all that it was asked before.
class Player {
public:
    explicit Player(std::uint32_t seed = 0);
    Player(const Player& other);
    Player& operator=(const Player& other);
    ~Player();

    /// Spends the level's budget, or at most `nodes` if that is given. Throws std::invalid_argument if the side to
    /// move has no legal move.
    [[nodiscard]] Choice choose(const Judge& game, Level level, std::optional<int> nodes = {});
    /// The same among some of the moves only, and without the book. It leaves the player's memory as it was. Throws
    /// std::invalid_argument if none of them is legal.
    [[nodiscard]] Choice choose_among(std::span<const Move> moves, const Judge& game, Level level,
                                      std::optional<int> nodes = {}) const;
    /// Thinks while the other side is to move in `game`, if the level does that, and remembers what it finds. It stops
    /// after this much effort, which the cartridge gives as `search_pondered`, or at the level's own limit.
    void ponder(const Judge& game, Level level, int effort);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace search

/// The constants, geometry, weights, keys and opening book of the cartridge's player.
[[nodiscard]] std::vector<GeneratedFile> search_tables();

}  // namespace xqref
