#include <fmt/format.h>

#include <utility>

#include "pipeline/game/content/rounds.hpp"
#include "xqref/notation.hpp"
#include "xqref/piece_moves.hpp"

namespace xq {
namespace {

using xqref::Square;
using Ways = std::array<std::vector<Square>, xqref::square_count>;

std::string point_name(Square square) {
    return xqref::to_iccs({square, square}).substr(0, 2);
}

/// From each free square, where the runner can go.
Ways ways_of(xqref::Board board, Square runner) {
    const auto piece = std::exchange(board[runner], xqref::no_piece);
    Ways ways;
    for (Square from = 0; from < xqref::square_count; ++from) {
        if (board[from] == xqref::no_piece) {
            board[from] = piece;
            for (const auto move : xqref::piece_moves(board, xqref::Side::red)) {
                if (move.from == from) {
                    ways[from].push_back(move.to);
                }
            }
            board[from] = xqref::no_piece;
        }
    }
    return ways;
}

std::array<int, xqref::square_count> distances_to(Square star, const Ways& ways) {
    std::array<int, xqref::square_count> distances{};
    distances.fill(no_way);
    distances[star] = 0;
    for (bool grew = true; std::exchange(grew, false);) {
        for (Square from = 0; from < xqref::square_count; ++from) {
            for (const Square to : ways[from]) {
                if (distances[to] + 1 < distances[from]) {
                    distances[from] = distances[to] + 1;
                    grew = true;
                }
            }
        }
    }
    return distances;
}

/// The runner's square, and a bit for each star that is left.
struct Visit {
    Square square;
    unsigned left;
    std::size_t before;  ///< The visit that led here.
    int moves;
};

[[noreturn]] void refuse_visit(const std::vector<Visit>& visits, std::size_t index, Square star) {
    std::string line;
    for (; index != 0; index = visits[index].before) {
        line.insert(0, " " + xqref::to_iccs({visits[visits[index].before].square, visits[index].square}));
    }
    throw RoundFault(
        fmt::format("{}the star on {} cannot be reached", line.empty() ? "" : "after" + line + ", ", point_name(star)));
}

}  // namespace

StarProof prove_stars(xqref::Board board, Square runner, const std::vector<Square>& stars) {
    const Ways ways = ways_of(board, runner);
    StarProof proof;
    std::array<unsigned, xqref::square_count> bits{};
    for (const Square star : stars) {
        bits[star] = 1U << proof.distances.size();
        proof.distances.push_back(distances_to(star, ways));
    }
    std::vector<Visit> visits{{runner, (1U << stars.size()) - 1, 0, 0}};
    std::vector<bool> seen(xqref::square_count << stars.size());
    for (std::size_t index = 0; index < visits.size(); ++index) {
        const Visit visit = visits[index];
        if (visit.left == 0) {
            proof.fewest = proof.fewest == 0 ? visit.moves : proof.fewest;
            continue;
        }
        for (std::size_t star = 0; star < stars.size(); ++star) {
            if ((visit.left >> star & 1U) != 0 && proof.distances[star][visit.square] == no_way) {
                refuse_visit(visits, index, stars[star]);
            }
        }
        for (const Square to : ways[visit.square]) {
            const unsigned left = visit.left & ~bits[to];
            if (auto known = seen[left * xqref::square_count + to]; !known) {
                known = true;
                visits.push_back({to, left, index, visit.moves + 1});
            }
        }
    }
    return proof;
}

}  // namespace xq
