// What the coach should find, worked out by brute force with the rules library. It shares only the pieces' worths.
#pragma once

#include <algorithm>
#include <vector>

#include "xqref/position.hpp"
#include "xqref/random.hpp"
#include "xqref/search.hpp"

namespace xq::test {

inline constexpr int least_loss = 2;
inline constexpr int mate_worth = 1000;

[[nodiscard]] inline int worth(xqref::Piece piece) {
    constexpr std::array worths = {0, 2, 2, 9, 4, 4, 1};
    return piece == xqref::no_piece ? 0 : worths.at(static_cast<int>(xqref::kind_of(piece)));
}

[[nodiscard]] inline xqref::Position after(xqref::Position position, xqref::Move move) {
    position.play(move);
    return position;
}

[[nodiscard]] inline bool wins_at_once(const xqref::Position& position, xqref::Move move) {
    return after(position, move).legal_moves().empty();
}

[[nodiscard]] inline bool can_mate(const xqref::Position& position) {
    return std::ranges::any_of(position.legal_moves(), [&](xqref::Move move) { return wins_at_once(position, move); });
}

/// What the side to move gains by the best run of captures anywhere on the board, with every answer to a check.
[[nodiscard]] inline int capture_search(const xqref::Position& position, int alpha = -mate_worth, int beta = mate_worth,
                                        int plies = 10) {
    const xqref::MoveList legal = position.legal_moves();
    if (legal.empty()) {
        return -mate_worth;
    }
    const bool must_move = position.in_check() && plies > 0;
    int best = must_move ? -mate_worth : 0;
    std::vector<xqref::Move> moves(legal.begin(), legal.end());
    std::ranges::stable_sort(moves, std::greater(), [&](xqref::Move move) { return worth(position.at(move.to)); });
    for (const xqref::Move move : moves) {
        const int taken = worth(position.at(move.to));
        if (best >= beta || plies == 0 || (taken == 0 && !must_move)) {
            break;
        }
        best = std::max(best, taken - capture_search(after(position, move), taken - beta, taken - std::max(alpha, best),
                                                     plies - 1));
    }
    return best;
}

[[nodiscard]] inline int outcome_of(const xqref::Position& position, xqref::Move move) {
    return worth(position.at(move.to)) - capture_search(after(position, move));
}

/// What a capture gains if both sides take only on its square, each with any piece.
[[nodiscard]] inline int exchange(const xqref::Position& position, xqref::Move move) {
    const xqref::Position next = after(position, move);
    int answer = 0;
    for (const xqref::Move reply : next.legal_moves()) {
        answer = reply.to == move.to ? std::max(answer, exchange(next, reply)) : answer;
    }
    return worth(position.at(move.to)) - answer;
}

/// Every third position of seeded games in which a weak player now and then moves at random.
[[nodiscard]] inline std::vector<xqref::Position> childrens_positions(int count) {
    constexpr int longest_game = 120;
    std::vector<xqref::Position> positions;
    for (std::uint32_t seed = 1; std::ssize(positions) < count; ++seed) {
        xqref::Random random(seed);
        xqref::search::Player player(seed);
        xqref::Judge game;
        for (int ply = 0; ply < longest_game && !game.verdict() && std::ssize(positions) < count; ++ply) {
            if (ply % 3 == 2) {
                positions.push_back(game.position());
            }
            const xqref::MoveList moves = game.position().legal_moves();
            game.play(random.below(4) == 0 ? moves[random.below(moves.size())]
                                           : player.choose(game, xqref::Level::easy).move);
        }
    }
    return positions;
}

}  // namespace xq::test
