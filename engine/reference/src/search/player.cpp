#include <cstdlib>
#include <limits>
#include <stdexcept>

#include "engine/reference/src/search/book.hpp"
#include "engine/reference/src/search/searcher.hpp"

namespace xqref::search {
namespace {

const Manner& manner_of(Level level) {
    if (level > rung(rung_count)) {
        throw std::invalid_argument("xiangqi's ladder has no such rung");
    }
    return manners[static_cast<int>(level)];
}

}  // namespace

std::optional<int> Choice::mate_in() const {
    if (std::abs(score) < mate_bound || std::abs(score) > mate) {
        return {};
    }
    const int moves = (mate - std::abs(score) + 1) / 2;
    return score > 0 ? moves : -moves;
}

struct Player::State {
    Random random;
    Searcher searcher;

    Choice think(const Judge& game, Level level, std::optional<int> nodes) {
        Manner manner = manner_of(level);
        if (nodes && manner.glance_percent < 100) {
            // Counting the root's moves must not use the budget up.
            const int least = 128;
            manner.budget = {*nodes, *nodes, std::max(*nodes, least), std::numeric_limits<int>::max()};
        }
        return searcher.think(game, manner, random);
    }
};

Player::Player(std::uint32_t seed) : state_(std::make_unique<State>(State{Random(seed), Searcher()})) {}

Player::Player(const Player& other) : state_(std::make_unique<State>(*other.state_)) {}

Player& Player::operator=(const Player& other) {
    if (this != &other) {
        *state_ = *other.state_;
    }
    return *this;
}

Player::~Player() = default;

Choice Player::choose(const Judge& game, Level level, std::optional<int> nodes) {
    if (game.position().legal_moves().empty()) {
        throw std::invalid_argument("the side to move has no legal move");
    }
    // The limit also keeps the book out of repetitions.
    if (game.moves().size() < static_cast<std::size_t>(manner_of(level).book)) {
        if (const std::optional<Move> move = book_move(game.position(), state_->random)) {
            return {*move};
        }
    }
    return state_->think(game, level, nodes);
}

Choice Player::choose_among(std::span<const Move> moves, const Judge& game, Level level,
                            std::optional<int> nodes) const {
    if (std::ranges::none_of(moves, [&](Move move) { return game.position().is_legal(move); })) {
        throw std::invalid_argument("none of the moves to choose among is legal");
    }
    // A copy, since the table would keep the best of a few moves as the position's worth.
    const auto trial = std::make_unique<State>(*state_);
    trial->searcher.restrict_to(moves);
    return trial->think(game, level, nodes);
}

void Player::ponder(const Judge& game, Level level, int effort) {
    const Budget& budget = manner_of(level).budget;
    if (budget.idle_effort > 0 && effort > 0 && !game.position().legal_moves().empty()) {
        state_->searcher.ponder(game, budget, effort);
    }
}

}  // namespace xqref::search
