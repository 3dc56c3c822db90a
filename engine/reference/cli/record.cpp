#include "engine/reference/cli/record.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>

#include "xqref/notation.hpp"
#include "xqref/pgn.hpp"

namespace xqref::cli {
namespace {

std::string read_record_file(const std::string& path) {
    if (path == "-") {
        return {std::istreambuf_iterator<char>(std::cin), {}};
    }
    std::ifstream file(path, std::ios::binary);
    if (!file || std::filesystem::is_directory(path)) {
        throw std::runtime_error(fmt::format("cannot read {}: {}", path, std::strerror(file ? EISDIR : errno)));
    }
    return {std::istreambuf_iterator<char>(file), {}};
}

void report_refusal(const std::string& place, std::size_t index, const Refusal& refusal) {
    fmt::print(stderr, "{}: move {} is refused: {} [{}]\n", place, index + 1, refusal.message, name(refusal.code));
}

AtRuling at_ruling(const RecordOptions& options) {
    return options.play_on ? AtRuling::play_on : AtRuling::stop;
}

/// Names the way on, if a ruling is what refused the move.
void suggest_playing_on(Replay& played) {
    if (played.refusal && played.refusal->code == RefusalCode::game_over && played.game.may_play_on()) {
        played.refusal->message += " A repetition or a counter ended it; --play-on goes past them.";
    }
}

PgnGame game_in_file(const RecordOptions& options) {
    std::vector<PgnGame> games;
    try {
        games = read_pgn(read_record_file(options.pgn));
    } catch (const PgnError& error) {
        throw Refused(fmt::format("{}:{}: {}", options.pgn, error.line(), error.what()));
    }
    if (static_cast<std::size_t>(options.game) > games.size()) {
        throw std::runtime_error(
            fmt::format("{} has no game {}: it holds {}", options.pgn, options.game, games.size()));
    }
    if (games.size() > 1) {
        fmt::print(stderr, "{}: reading game {} of {}; --game chooses\n", options.pgn, options.game, games.size());
    }
    return games[options.game - 1];
}

/// The file's game, if any, followed by the moves on the command line.
PgnGame given_moves(const RecordOptions& options) {
    PgnGame record = options.pgn.empty() ? PgnGame{.fen = std::string(start_fen)} : game_in_file(options);
    for (const std::string& move : options.moves) {
        record.moves.push_back({move});
    }
    try {
        record.fen = Position::from_fen(options.fen.empty() ? record.fen : options.fen).fen();
    } catch (const PositionError& error) {
        const std::string place = options.fen.empty() ? fmt::format("{}:{}", options.pgn, record.fen_line) : "xqref";
        throw Refused(fmt::format("{}: {}", place, error.what()));
    }
    return record;
}

void report_refusal(const RecordOptions& options, const PgnGame& record, std::size_t index, Refusal refusal) {
    const PgnMove& move = record.moves[index];
    const bool is_ascii = std::ranges::all_of(move.text, [](unsigned char byte) { return byte < 0x80; });
    // A few characters are too little to tell Big5 from GBK.
    if (refusal.code == RefusalCode::bad_move && move.line != 0 && !is_ascii && !record.encoding.starts_with("UTF")) {
        refusal.message += fmt::format(" The file was read as {}; if it is not, save it as UTF-8.", record.encoding);
    }
    report_refusal(move.line == 0 ? "xqref" : fmt::format("{}:{}", options.pgn, move.line), index, refusal);
}

Replay play_moves(const RecordOptions& options) {
    const PgnGame record = given_moves(options);
    Replay played{Game(Seed{}, options.red == "p1" ? Seat::p1 : Seat::p2, record.fen, at_ruling(options))};
    for (const PgnMove& move : record.moves) {
        played.refusal = played.game.play(move.text);
        if (played.refusal) {
            suggest_playing_on(played);
            report_refusal(options, record, played.index, *played.refusal);
            break;
        }
        ++played.index;
    }
    return played;
}

Replay play_log(const RecordOptions& options) {
    if (!options.moves.empty() || !options.pgn.empty() || !options.fen.empty()) {
        throw std::runtime_error("a log is a whole game: give --log without moves, --pgn or --fen");
    }
    try {
        Replay played = replay(Seed{}, read_record_file(options.log), at_ruling(options));
        if (played.refusal) {
            suggest_playing_on(played);
            report_refusal(fmt::format("{}:{}", options.log, played.line), played.index, *played.refusal);
        }
        return played;
    } catch (const std::invalid_argument& error) {
        throw Refused(fmt::format("{}:1: {}", options.log, error.what()));
    }
}

}  // namespace

void add_record_options(const Command& command, RecordOptions& options) {
    command.texts("MOVE", options.moves, "Moves in ICCS, WXF or Chinese; with --pgn they follow the file's");
    command.text("--fen", options.fen, "The start position");
    command.text("--pgn", options.pgn, "A PGN or WXF file in UTF-8, GBK or Big5; - reads standard input");
    command.number("--game", options.game, 1, 1'000'000, "Which game of the file");
    command.text("--log", options.log, "A game log; - reads standard input");
}

Replay play_record(const RecordOptions& options) {
    return options.log.empty() ? play_moves(options) : play_log(options);
}

Reading read_record(RecordOptions options) {
    if (!options.log.empty()) {
        options.play_on = true;
        const Replay played = play_log(options);
        const Judge& judge = played.game.judge();
        return {judge.start(), {judge.moves().begin(), judge.moves().end()}, played.refusal.has_value()};
    }
    const PgnGame record = given_moves(options);
    Reading reading{Position::from_fen(record.fen)};
    Position position = reading.start;
    for (const PgnMove& text : record.moves) {
        const std::variant<Move, Refusal> move = read_move(position, text.text);
        if (const Refusal* refusal = std::get_if<Refusal>(&move)) {
            report_refusal(options, record, reading.moves.size(), *refusal);
            reading.refused = true;
            break;
        }
        position.play(reading.moves.emplace_back(std::get<Move>(move)));
    }
    return reading;
}

}  // namespace xqref::cli
