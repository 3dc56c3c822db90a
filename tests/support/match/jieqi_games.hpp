// A game of jieqi as the cartridge records it, and with other secrets.
#pragma once

#include <string>

#include "xqref/jieqi.hpp"
#include "xqref/random.hpp"

namespace xq::test {

inline constexpr std::size_t record_heading_size = 6 + xqref::square_count;
inline constexpr char saved_flags = 7;

/// The bytes of a XiangqiRecord and its history.
[[nodiscard]] inline std::string jieqi_record(const xqref::jieqi::Game& game) {
    const xqref::Judge& judge = game.judge();
    const int plies = judge.counters().moves;
    std::string record = {1, 0, 0, 1, static_cast<char>(plies), static_cast<char>(plies >> 8)};
    for (xqref::Square square = 0; square < xqref::square_count; ++square) {
        const int cover =
            judge.start().is_covered(square) ? static_cast<int>(xqref::kind_of(game.dealt_to(square))) : 0;
        record += static_cast<char>(judge.start().at(square) + 16 * cover);
    }
    for (int index = 0; index < plies; ++index) {
        const xqref::Ply& ply = judge.plies()[index];
        record +=
            {static_cast<char>(judge.moves()[index].from), static_cast<char>(judge.moves()[index].to),
             static_cast<char>(ply.taken),
             static_cast<char>((ply.checks ? 1 : 0) | (ply.chases ? 2 : 0) | (ply.counters.progress == 0 ? 4 : 0))};
    }
    return record;
}

/// The same moves from a deal in which the pieces that have not been turned up, taken or not, have changed places.
[[nodiscard]] inline xqref::jieqi::Game with_secrets_shuffled(const xqref::jieqi::Game& game, xqref::Random& random) {
    xqref::Squares secret = game.judge().start().board().covered;
    for (std::size_t index = 0; index < game.judge().moves().size(); ++index) {
        if (game.judge().plies()[index].turns_up) {
            secret.reset(game.judge().moves()[index].from);
        }
    }
    xqref::tabletop::Deal deal{};
    std::array<std::vector<std::size_t>, 2> places;
    std::size_t count = 0;
    for (xqref::Square square = 0; square < xqref::square_count; ++square) {
        const xqref::Piece piece = game.dealt_to(square);
        if (piece == xqref::no_piece) {
            continue;
        }
        deal[count] = piece;
        if (secret[square]) {
            auto& own = places[static_cast<int>(xqref::side_of(piece))];
            own.push_back(count);
            std::swap(deal[count], deal[own[random.below(static_cast<int>(own.size()))]]);
        }
        ++count;
    }
    xqref::jieqi::Game other(deal);
    for (const xqref::Move move : game.judge().moves()) {
        other.play(move);
    }
    return other;
}

}  // namespace xq::test
