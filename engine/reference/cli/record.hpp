// The game that `replay` and `notate` are given: moves on the command line, a game file or a log.
#pragma once

#include "engine/reference/cli/command.hpp"
#include "xqref/game.hpp"

namespace xqref::cli {

struct RecordOptions {
    std::vector<std::string> moves;
    std::string fen;
    std::string pgn;
    int game = 1;
    std::string log;
    std::string red = "p1";
    bool play_on = false;
};

void add_record_options(const Command& command, RecordOptions& options);

/// Plays the record as far as it is legal. If a move is refused, says where and why on stderr.
[[nodiscard]] Replay play_record(const RecordOptions& options);

struct Reading {
    Position start;
    std::vector<Move> moves;
    bool refused = false;
};

/// The same without the judge, since a game under other rules may go on past a repetition or a counter.
[[nodiscard]] Reading read_record(RecordOptions options);

}  // namespace xqref::cli
