#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "pipeline/game/content/proof.hpp"
#include "pipeline/game/content/rounds.hpp"
#include "xqref/notation.hpp"
#include "xqref/piece_moves.hpp"

namespace xq {
namespace {

using xqref::Board;
using xqref::Move;
using xqref::Side;

Board board_after(Board board, Move move) {
    board[move.to] = std::exchange(board[move.from], xqref::no_piece);
    return board;
}

bool arrives(Side side, Move move) {
    return xqref::own_rank(side, move.to) == xqref::rank_count - 1;
}

int hint_score(const Board& board, Move move) {
    const auto is_taken = [&](Move reply) { return reply.to == move.to; };
    const int prospect = arrives(Side::red, move) ? race::arrives
                         : std::ranges::any_of(xqref::piece_moves(board_after(board, move), Side::black), is_taken)
                             ? 0
                             : race::safe;
    return prospect + (board[move.to] != xqref::no_piece ? race::takes : 0) +
           (xqref::rank_of(move.to) > xqref::rank_of(move.from) ? race::forward : 0) + move.to;
}

class RaceProver {
public:
    /// With Red to move.
    void prove(const Board& board) {
        const auto [entry, is_new] = proved_.emplace(board, false);
        if (!is_new && !entry->second) {
            refuse("the race can go on for ever");
        }
        if (!is_new) {
            return;
        }
        if (proved_.size() > race::max_positions) {
            throw ProofTooLarge(fmt::format("its proof needs more than {} positions", race::max_positions));
        }
        const auto hint = race_hint(board);
        if (!hint) {
            refuse("Red has no move");
        }
        if (!arrives(Side::red, *hint)) {
            line_.push_back(xqref::to_iccs(*hint));
            try_replies(board_after(board, *hint));
            line_.pop_back();
        }
        entry->second = true;
    }

private:
    void try_replies(const Board& board) {
        for (const Move reply : xqref::piece_moves(board, Side::black)) {
            line_.push_back(xqref::to_iccs(reply));
            if (arrives(Side::black, reply)) {
                refuse("Black gets there first");
            }
            prove(board_after(board, reply));
            line_.pop_back();
        }
    }

    [[noreturn]] void refuse(std::string_view cause) const {
        throw RoundFault(fmt::format("the hints do not win: after {}, {}", fmt::join(line_, " "), cause));
    }

    std::map<Board, bool> proved_;  ///< False for the positions of the present line.
    std::vector<std::string> line_;
};

}  // namespace

std::optional<Move> race_hint(const Board& board) {
    const auto moves = xqref::piece_moves(board, Side::red);
    if (moves.empty()) {
        return std::nullopt;
    }
    return std::ranges::max(moves, {}, [&](Move move) { return hint_score(board, move); });
}

void prove_race(const Board& board) {
    RaceProver().prove(board);
}

}  // namespace xq
