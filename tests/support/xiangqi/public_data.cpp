#include "tests/support/xiangqi/public_data.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

#include "tests/support/environment.hpp"
#include "xqref/notation.hpp"

namespace xq::test {
namespace {

using namespace xqref;

std::vector<nlohmann::json> json_lines(std::string_view name) {
    std::vector<nlohmann::json> rows;
    if (const auto path = shared_file(name)) {
        std::ifstream file(*path);
        for (std::string line; std::getline(file, line);) {
            rows.push_back(nlohmann::json::parse(line));
        }
    }
    return rows;
}

RepetitionCase reflected(RepetitionCase loop, bool swap, bool mirror) {
    const auto reflect = [&](Square square) {
        return make_square(mirror ? file_count - 1 - file_of(square) : file_of(square),
                           swap ? rank_count - 1 - rank_of(square) : rank_of(square));
    };
    Board board;
    for (Square square = 0; square < square_count; ++square) {
        const Piece piece = loop.start.at(square);
        board[reflect(square)] = swap && piece != no_piece ? make_piece(other(side_of(piece)), kind_of(piece)) : piece;
    }
    loop.start = Position(board, swap ? other(loop.start.turn()) : loop.start.turn());
    for (Move& move : loop.moves) {
        move = {reflect(move.from), reflect(move.to)};
    }
    if (swap && loop.winner) {
        loop.winner = other(*loop.winner);
    }
    loop.id += std::string(swap ? " swapped" : "") + (mirror ? " mirrored" : "");
    return loop;
}

}  // namespace

std::vector<PerftCase> perft_cases() {
    std::vector<PerftCase> cases;
    for (const nlohmann::json& row : json_lines("rules/perft.jsonl")) {
        cases.push_back({row["id"], row["fen"], row["counts"]});
    }
    return cases;
}

std::vector<MasterGame> master_games() {
    std::vector<MasterGame> games;
    for (const nlohmann::json& row : json_lines("rules/games.jsonl")) {
        games.push_back({row["id"], row["moves"], row["wxf"], row["chinese"], row["final_fen"], row["mate"]});
    }
    return games;
}

std::vector<RepetitionCase> repetition_cases() {
    std::vector<RepetitionCase> cases;
    for (const nlohmann::json& row : json_lines("rules/repetition.jsonl")) {
        RepetitionCase loop{.id = row["id"],
                            .start = Position::from_fen(row["fen"].get<std::string>()),
                            .reason = row["reason"],
                            .rule = row["rule"].is_null() ? row["table_rule"] : row["rule"]};
        for (const nlohmann::json& move : row["moves"]) {
            loop.moves.push_back(from_iccs(move.get<std::string>()).value());
        }
        if (!row["winner"].is_null()) {
            loop.winner = row["winner"] == "red" ? Side::red : Side::black;
        }
        for (int variant = 0; variant < 4; ++variant) {
            cases.push_back(reflected(loop, variant % 2 == 1, variant >= 2));
        }
    }
    return cases;
}

}  // namespace xq::test
