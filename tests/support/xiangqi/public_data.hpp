// The public xiangqi test data. Each list is empty, and a skip is reported, where the data is absent.
#pragma once

#include <string>
#include <vector>

#include "xqref/judge.hpp"

namespace xq::test {

struct PerftCase {
    std::string id;
    std::string fen;
    std::vector<std::uint64_t> counts;
};

struct RepetitionCase {
    std::string id;
    xqref::Position start;
    std::vector<xqref::Move> moves;
    std::optional<xqref::Side> winner;
    std::string reason;
    int rule = 0;
};

struct MasterGame {
    std::string id;
    std::vector<std::string> iccs;
    std::vector<std::string> wxf;
    std::vector<std::string> chinese;
    std::string final_fen;
    bool mate = false;
};

[[nodiscard]] std::vector<PerftCase> perft_cases();
[[nodiscard]] std::vector<MasterGame> master_games();

/// Four of each in a row: as published, with colours swapped, with files mirrored, and with both.
[[nodiscard]] std::vector<RepetitionCase> repetition_cases();

}  // namespace xq::test
