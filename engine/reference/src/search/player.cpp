#include <cstdlib>
#include <stdexcept>

#include "engine/reference/src/search/book.hpp"
#include "engine/reference/src/search/searcher.hpp"

namespace xqref::search {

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
        if (level == Level::easy) {
            return searcher.think_as_beginner(game, random);
        }
        const Budget budget = level == Level::hard ? hard_budget : normal_budget;
        // Counting the root's moves must not use the budget up.
        const int least = 128;
        return searcher.think(game, nodes ? Budget{*nodes, *nodes, std::max(*nodes, least)} : budget);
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
    // Easy knows only a first move. The limit also keeps the book out of repetitions.
    if (game.moves().size() < static_cast<std::size_t>(level == Level::easy ? easy_book_plies : book_plies)) {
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

}  // namespace xqref::search
