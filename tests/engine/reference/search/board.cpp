// The search's own board against the rules library's.
#include <catch2/catch.hpp>
#include <set>

#include "engine/reference/src/search/moves.hpp"
#include "xqref/judge.hpp"
#include "xqref/random.hpp"

namespace xqref::search {
namespace {

using Steps = std::set<std::pair<Point, Point>>;

std::vector<Position> random_positions(int games) {
    std::vector<Position> positions;
    Random random(5);
    for (int count = 0; count < games; ++count) {
        for (Judge game; !game.verdict();) {
            positions.push_back(game.position());
            const MoveList moves = game.position().legal_moves();
            game.play(moves[random.below(static_cast<int>(moves.size()))]);
        }
    }
    return positions;
}

Steps generated_steps(const Mailbox& board, Id side) {
    Steps steps;
    const auto add = [&](Id piece, Point to) { steps.emplace(board.where(piece), to); };
    for_each_capture(board, side, add);
    for_each_quiet(board, side, add);
    return steps;
}

}  // namespace

TEST_CASE("the search finds exactly the legal moves, and sees each check") {
    for (const Position& position : random_positions(6)) {
        INFO(position.fen());
        const Id side = side_bit(position.turn());
        Steps legal;
        for (const auto& [from, to] : generated_steps(Mailbox(position.board()), side)) {
            Mailbox board(position.board());
            board.shift(board.at(from), from, to);
            if (board.checker(side) == empty) {
                legal.emplace(from, to);
                Position next = position;
                next.play({square_of(from), square_of(to)});
                REQUIRE((board.checker_after(enemy_of(side), from, to) != empty) == next.in_check());
            }
        }
        Steps expected;
        for (const Move move : position.legal_moves()) {
            expected.emplace(point_of(move.from), point_of(move.to));
        }
        REQUIRE(legal == expected);
    }
}

TEST_CASE("a move remembered from another position is playable just when it would be generated") {
    const std::vector<Position> positions = random_positions(3);
    for (std::size_t index = 7; index < positions.size(); ++index) {
        INFO(positions[index].fen());
        const Mailbox board(positions[index].board());
        const Id side = side_bit(positions[index].turn());
        const Steps possible = generated_steps(board, side);
        for (const std::size_t back : {2, 7}) {
            for (const Move move : positions[index - back].legal_moves()) {
                const std::pair step{point_of(move.from), point_of(move.to)};
                REQUIRE(board.is_playable(side, step.first, step.second) == possible.contains(step));
            }
        }
    }
}

TEST_CASE("a capture can be retaken just when some move then reaches its point") {
    for (const Position& position : random_positions(4)) {
        INFO(position.fen());
        Mailbox board(position.board());
        const Id side = side_bit(position.turn());
        for (const auto& [from, to] : generated_steps(board, side)) {
            if (board.at(to) == empty) {
                continue;
            }
            Mailbox after = board;
            after.shift(board.at(from), from, to);
            bool reached = false;
            for (const auto& reply : generated_steps(after, enemy_of(side))) {
                reached = reached || reply.second == to;
            }
            REQUIRE(board.can_retake(enemy_of(side), from, to) == reached);
        }
    }
}

}  // namespace xqref::search
