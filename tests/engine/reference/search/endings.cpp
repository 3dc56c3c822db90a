#include "tests/support/xiangqi/endings.hpp"

#include <catch2/catch.hpp>

#include "engine/reference/src/search/searcher.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/xiangqi/rates.hpp"

namespace xqref::search {
namespace {

// What docs/computer-players.md promises. All the games together must reach it. One ending has too few games for that,
// and only must not fall short by more than luck explains.
constexpr double promised_rate = 0.95;

bool is_quiet(const Position& position) {
    return std::ranges::none_of(position.legal_moves(), [&](Move move) { return position.at(move.to) != no_piece; });
}

/// The same pieces anywhere that they could stand, with nothing to take for either side. Soldiers keep their ranks, as
/// one that has gone too far cannot win.
Position scattered(const Position& ending, Random& random) {
    Board board = ending.board();
    for (int moved = 0;;) {
        const int from = random.below(square_count);
        const int to = random.below(square_count);
        if (board[from] == no_piece || board[to] != no_piece ||
            (kind_of(board[from]) == Kind::soldier && rank_of(from) != rank_of(to))) {
            continue;
        }
        Board next = board;
        std::swap(next[from], next[to]);
        try {
            const Position red_to_move(next, Side::red);
            const Position black_to_move(next, Side::black);
            board = next;
            if (++moved >= 150 && is_quiet(red_to_move) && is_quiet(black_to_move)) {
                return red_to_move;
            }
        } catch (const PositionError&) {
            // The piece cannot stand there, or gives check.
        }
    }
}

bool red_wins(const Position& start, Budget budget) {
    std::vector<Searcher> players(2);
    Random unused;
    Judge game(start);
    while (!game.verdict()) {
        game.play(players[game.moves().size() % 2].think(game, {budget}, unused).move);
    }
    return game.verdict()->winner == Side::red;
}

}  // namespace

TEST_CASE("hard wins the basic endings from 95% of random starts, at its own budget and at others") {
    using namespace xq::test;
    const int starts = full_run() ? 60 : 10;
    for (const int percent : full_run() ? std::vector{75, 100, 125} : std::vector{100}) {
        Budget budget = hard_budget;
        for (int* part : {&budget.settled, &budget.start, &budget.stop, &budget.effort}) {
            *part = *part * percent / 100;
        }
        Random random(percent);
        int all_wins = 0;
        for (const Ending& ending : won_endings) {
            int wins = 0;
            for (int start = 0; start < starts; ++start) {
                wins += red_wins(scattered(Position::from_fen(ending.fen), random), budget) ? 1 : 0;
            }
            INFO(ending.name << " at " << percent << "% of the budget");
            CHECK(wins >= least_successes(starts, promised_rate));
            all_wins += wins;
        }
        CHECK(all_wins >= promised_rate * starts * std::ssize(won_endings));
    }
}

}  // namespace xqref::search
