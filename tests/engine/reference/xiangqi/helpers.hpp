// Short ways to start a game and to read a move.
#pragma once

#include <catch2/catch.hpp>

#include <sstream>

#include "xqref/game.hpp"
#include "xqref/notation.hpp"

namespace xq::test {

/// `moves` are separated by spaces, and must all be accepted.
inline xqref::Game played(std::string_view fen, const std::string& moves, xqref::Seat red = xqref::Seat::p1) {
    xqref::Game game(xqref::Seed{}, red, fen);
    std::istringstream words(moves);
    for (std::string move; words >> move;) {
        INFO(move);
        REQUIRE_FALSE(game.play(move));
    }
    return game;
}

/// The move in ICCS, or "code: message".
inline std::string reading(const xqref::Position& position, std::string_view text) {
    const auto read = xqref::read_move(position, text);
    if (const auto* refusal = std::get_if<xqref::Refusal>(&read)) {
        return std::string(name(refusal->code)) + ": " + refusal->message;
    }
    return to_iccs(std::get<xqref::Move>(read));
}

}  // namespace xq::test
