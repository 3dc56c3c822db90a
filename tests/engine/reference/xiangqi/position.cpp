#include <set>

#include "tests/engine/reference/xiangqi/helpers.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/xiangqi/fairy_stockfish.hpp"
#include "tests/support/xiangqi/public_data.hpp"
#include "tests/support/xiangqi/random_games.hpp"

namespace xq::test {
namespace {

using namespace xqref;

/// The moves listed by each "go perft 1".
std::vector<std::set<std::string>> listed_moves(const std::string& output) {
    std::vector<std::set<std::string>> lists(1);
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("Nodes searched")) {
            lists.emplace_back();
        } else if (line.size() == 7 && line.ends_with(": 1")) {
            lists.back().insert(line.substr(0, 4));
        }
    }
    lists.pop_back();
    return lists;
}

}  // namespace

TEST_CASE("perft from the start is 44, 1,920, 79,666, 3,290,240") {
    CHECK(perft(Position(), 0) == 1);
    CHECK(perft(Position(), 1) == 44);
    CHECK(perft(Position(), 2) == 1'920);
    CHECK(perft(Position(), 3) == 79'666);
    CHECK(perft(Position(), 4) == 3'290'240);
}

TEST_CASE("perft agrees on the public positions") {
    for (const PerftCase& row : perft_cases()) {
        for (int depth = 1; depth <= 4; ++depth) {
            INFO(row.id << " at depth " << depth);
            CHECK(perft(Position::from_fen(row.fen), depth) == row.counts[depth - 1]);
        }
    }
}

TEST_CASE("legal moves agree with Fairy-Stockfish through seeded random games") {
    const auto oracle = find_fairy_stockfish();
    if (!oracle) {
        return;
    }
    std::vector<Position> positions;
    std::string commands;
    for (int seed = 0; seed < (full_run() ? 1'000 : 25); ++seed) {
        for (const Position& position : positions_of(random_game(seed))) {
            positions.push_back(position);
            commands += "position fen " + position.fen() + "\ngo perft 1\n";
        }
    }
    const auto lists = listed_moves(ask_fairy_stockfish(*oracle, commands));
    REQUIRE(lists.size() == positions.size());
    for (std::size_t index = 0; index < lists.size(); ++index) {
        std::set<std::string> ours;
        for (const Move move : positions[index].legal_moves()) {
            ours.insert(to_iccs(move));
        }
        INFO(positions[index].fen());
        REQUIRE(ours == lists[index]);
    }
}

TEST_CASE("a FEN round-trips, the key follows play, and undo restores everything") {
    for (int seed = 0; seed < 20; ++seed) {
        Random random(seed);
        for (const Position& position : positions_of(random_game(seed))) {
            REQUIRE(Position::from_fen(position.fen()) == position);
            if (!position.legal_moves().empty()) {
                const Move move = random_move(position, random);
                Position tried = position;
                tried.undo(move, tried.play(move));
                REQUIRE(tried == position);
            }
        }
    }
}

TEST_CASE("signatures never change") {
    CHECK(Position().signature() == "4384edd03ecd194e");
    CHECK(played(start_fen, "h2e2").signature() == "a780831788c9a20f");
    CHECK(played(start_fen, "h2e2 h9g7 b0c2").signature() == played(start_fen, "b0c2 h9g7 h2e2").signature());
}

TEST_CASE("a FEN is read as people write it") {
    for (const char* fen : {"rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r",
                            "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR",
                            " rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR  W - - 12 40\r\n"}) {
        CHECK(Position::from_fen(fen).fen() == start_fen);
    }
    CHECK(Position::from_fen("3k5/9/9/9/9/9/9/9/9/4K4 b").turn() == Side::black);
}

TEST_CASE("an impossible FEN names its cause") {
    const auto [fen, cause] = GENERATE(table<const char*, const char*>({
        {"", "empty"},
        {"3k5/9/9/9/9/9/9/9/4K4 w", "10 ranks separated by '/', and has 9"},
        {"3k5/9/9/9/9/9/9/9/9/4K3 w", "rank 0 of the FEN (\"4K3\") covers 8 files"},
        {"3k5/9/9/9/9/9/9/9/9R/4K4 w", "covers 10 files"},
        {"3k5/9/9/9/9/9/9/9/4Q4/4K4 w", "rank 1 of the FEN has 'Q'"},
        {"3k5/9/9/9/9/9/9/9/9/4K4 x", "side to move"},
        {"3k5/9/9/9/9/9/9/9/9/4K4 w moves e0e1", "two move counts"},
        {"9/9/9/9/9/9/9/9/9/4K4 w", "Black has no general"},
        {"3k5/9/9/9/9/9/9/9/4K4/4K4 w", "Red has 2 generals"},
        {"3k5/9/9/9/9/9/9/RRR6/9/4K4 w", "Red has 3 chariots"},
        {"3k5/9/9/9/9/9/9/9/9/K8 w", "Red's general on a0 is outside the palace"},
        {"3ka4/9/9/9/9/9/9/9/9/4K4 w", "Black's advisor on e9 is on a point that it can never reach"},
        {"3k5/9/9/4B4/9/9/9/9/9/4K4 w", "elephant on e6"},
        {"3k5/9/9/9/9/9/1P7/9/9/4K4 w", "soldier on b3"},
        {"3k5/9/9/9/9/9/9/9/9/P3K4 w", "soldier on a0"},
        {"4k4/9/9/9/9/9/9/9/9/4K4 w", "face each other"},
        {"R2k5/9/9/9/9/9/9/9/9/4K4 w", "Black is in check from the chariot on a9, but it is Red's turn"},
    }));
    CHECK_THROWS_AS(Position::from_fen(fen), PositionError);
    CHECK_THROWS_WITH(Position::from_fen(fen), Catch::Contains(cause));
}

}  // namespace xq::test
