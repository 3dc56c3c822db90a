#include <fmt/format.h>

#include <algorithm>
#include <catch2/catch.hpp>
#include <set>

#include "pipeline/game/content/proof.hpp"
#include "pipeline/game/content/rounds.hpp"
#include "tests/support/course.hpp"

using namespace xq;
using namespace xq::test;
using Catch::Contains;
using xqref::Position;

namespace {

const std::string ladder = "9/4k4/4ba3/9/8R/9/1nR6/9/4A4/4K4 w";

/// The position is on line 3, and the solution on line 4.
std::string puzzle_text(const std::string& position, const std::string& solution) {
    return fmt::format("- puzzle: trial\n  title: 題\n  position: {}\n  solution: [{}]\n  hint: 想\n", position,
                       solution);
}

Findings findings_of(const std::string& text) {
    auto course = read_course(text);
    Cache no_cache;
    for (const auto& puzzle : course.puzzles) {
        const bool proved = prove_puzzle(puzzle, no_cache, course.findings).has_value();
        CHECK((proved || course.findings.has_errors()));
    }
    for (const auto& game : course.small_games) {
        for (const auto& round : game.rounds) {
            const bool proved = prove_round(game.goal, round, no_cache, course.findings).has_value();
            CHECK((proved || course.findings.has_errors()));
        }
    }
    return course.findings;
}

void check_error(const std::string& text, const std::string& kind, int line, const std::string& cause) {
    INFO(text);
    const auto findings = findings_of(text);
    REQUIRE(findings.list().size() == 1);
    const auto& finding = findings.list().front();
    CHECK(finding.severity == Severity::error);
    CHECK(finding.kind == kind);
    CHECK(finding.where.line == line);
    CHECK_THAT(finding.message, Contains(cause));
    CHECK_FALSE(finding.fix.empty());
}

Position after_move(Position position, xqref::Move move) {
    position.play(move);
    return position;
}

bool plainly_lost(const Position& position, int moves);

/// The definition of a forced mate, with none of the prover's short cuts.
bool plainly_mates(const Position& position, int moves) {
    if (moves == 0) {
        return false;
    }
    const auto legal = position.legal_moves();
    return std::any_of(legal.begin(), legal.end(),
                       [&](auto move) { return plainly_lost(after_move(position, move), moves - 1); });
}

bool plainly_lost(const Position& position, int moves) {
    const auto legal = position.legal_moves();
    return std::all_of(legal.begin(), legal.end(),
                       [&](auto reply) { return plainly_mates(after_move(position, reply), moves); });
}

void check_node(const std::string& proof, std::size_t offset, const Position& position, int moves) {
    const auto next_byte = [&] { return static_cast<std::size_t>(static_cast<unsigned char>(proof.at(offset++))); };
    for (const auto move : position.legal_moves()) {
        const auto reply = next_byte();
        auto next = next_byte();
        next += 256 * next_byte();
        const auto moved = after_move(position, move);
        const auto replies = moved.legal_moves();
        REQUIRE((reply == proof_mated) == replies.empty());
        if (replies.empty()) {
            continue;
        }
        REQUIRE(reply < replies.size());
        const auto answered = after_move(moved, replies[reply]);
        if (next == proof_escaped) {
            REQUIRE_FALSE(plainly_mates(answered, moves - 1));
            continue;
        }
        REQUIRE(plainly_lost(moved, moves - 1));
        REQUIRE_FALSE(plainly_mates(answered, moves - 2));  // Black holds out to the last move.
        check_node(proof, next, answered, moves - 1);
    }
}

}  // namespace

TEST_CASE("a faulty puzzle is an error on its line") {
    CHECK(findings_of(puzzle_text(ladder, "c3c8, e8e9, i5i9, e7g9, i9g9")).empty());
    check_error(puzzle_text("4k4/9/9/9/9/9/9/9/9/4K4 w", "e0e1"), "illegal-position", 3, "face");
    check_error(puzzle_text("4k4/9/9 w", "e0e1"), "illegal-position", 3, "10 ranks");
    check_error(puzzle_text("4k4/9/9/9/9/9/9/9/9/3K5 b", "d0d1"), "illegal-position", 3, "Black is to move");
    check_error(puzzle_text(ladder, "c3d4"), "illegal-move", 4, "c3d4");
    check_error(puzzle_text(ladder, "c3c8"), "wrong-solution", 4, "c3c8 is not mate");
    check_error(puzzle_text(ladder, "c3c8, e8e9"), "wrong-solution", 4, "has 2 moves");
    check_error(puzzle_text(ladder, "c3c8, e8e9, c8c7, e9e8, c7c8, e8e9, i5i9"), "wrong-solution", 4, "has 7 moves");
    check_error(puzzle_text("4k4/R8/9/7R1/2p6/9/9/9/9/3K5 w", "h6h7, c5c4, h7h9"), "wrong-solution", 4,
                "h6h9 mates in 1");
    check_error(puzzle_text("4k4/9/9/7R1/R8/9/8r/9/9/3K5 w", "a5a8, i3i4, h6h9"), "wrong-solution", 4,
                "a5a8 does not force mate in 2");
}

TEST_CASE("a faulty lesson step is an error on its line") {
    const auto lesson = [](const std::string& last_lines) {
        return "- lesson: trial\n  title: 課\n  about: 說\n  steps:\n    - say: 走\n      wrong: 錯\n"
               "      position: 4k4/4a4/9/9/9/9/9/9/1R7/4K4 w\n      " +
               last_lines + "\n";
    };
    CHECK(findings_of(lesson("move: [b1b6, R8=5]\n      reply: e9d9")).empty());
    CHECK(position_of(read_course(lesson("move: b1b6")).lessons.at(0).steps.at(0)) ==
          Position::from_fen("4k4/4a4/9/9/9/9/9/9/1R7/4K4 w"));
    check_error(lesson("move: b1c2"), "illegal-move", 8, "b1c2");
    check_error(lesson("move: []"), "missing-field", 8, "empty");
    check_error(lesson("move: b1b6\n      reply: e8e7"), "illegal-move", 9, "e8e7");
    check_error(lesson("move: b1b6\n      cross: j3"), "bad-value", 9, "j3");
    check_error(lesson("move: b1b6\n      speaker: red-dragon"), "unknown-speaker", 9, "red-dragon");
    check_error("- lesson: trial\n  title: 課\n  about: 說\n", "bad-value", 1, "0 steps");
}

TEST_CASE("a faulty step of a banqi lesson is an error on its line") {
    // The rows are on lines 9 to 12.
    const auto lesson = [](const std::string& second_row, const std::string& last_lines) {
        return "- lesson: trial\n  game: banqi\n  title: 課\n  about: 說\n  steps:\n    - say: 走\n      wrong: 錯\n"
               "      rows:\n        - '?? ......'\n        - '" +
               second_row + "'\n        - '........'\n        - '.......p'\n      " + last_lines + "\n";
    };
    CHECK(findings_of(lesson("Hp......", "move: [a2b2, a2a3]\n      reply: a1\n      reply-turns-up: k")).empty());
    check_error(lesson("Hp.....", "move: a2b2"), "bad-value", 10, "7 signs");
    check_error(lesson("Hz......", "move: a2b2"), "bad-value", 10, "means nothing");
    check_error(lesson("KK......", "move: a2a3"), "illegal-position", 10, "red-general too many");
    check_error(lesson("Hr......", "move: a2b2"), "illegal-move", 13, "a2b2");
    check_error(lesson("Hp......", "move: a2z9"), "illegal-move", 13, "a2z9");
    check_error(lesson("Hp......", "move: stop"), "illegal-move", 13, "stop");
    check_error(lesson("Hp......", "move: a1"), "missing-field", 6, "turns-up");
    check_error(lesson("Kp......", "move: a1\n      turns-up: K"), "illegal-position", 14, "too many");
    check_error(lesson("Hp......", "move: a2b2\n      reply: b2c2"), "illegal-move", 14, "b2c2");
    check_error(lesson("Hp......", "move: a2b2\n      cross: a5"), "bad-value", 14, "a5");
}

TEST_CASE("a faulty step of a mahjong lesson is an error on its line") {
    const auto lesson = [](const std::string& hand, const std::string& fifth, const std::string& move) {
        return fmt::format(
            "- lesson: trial\n  game: mahjong\n  title: 課\n  about: 說\n  steps:\n    - say: 走\n      wrong: 錯\n"
            "      hand: {}\n      {}\n      move: {}\n",
            hand, fifth, move);
    };
    CHECK(findings_of(lesson("KApp", "offered: E", "win")).empty());
    CHECK(findings_of(lesson("K A p p", "draws: n", "[h, K]")).empty());
    check_error(lesson("KAp", "draws: n", "n"), "bad-value", 8, "3 signs");
    check_error(lesson("KApp", "draws: K", "K"), "illegal-position", 9, "too many");
    check_error(lesson("KApp", "offered: n", "win"), "illegal-position", 9, "does not win");
    check_error(lesson("KApp", "draws: n", "win"), "illegal-move", 10, "win");
    check_error(lesson("KApp", "draws: n", "r"), "illegal-move", 10, "\"r\"");
    check_error(lesson("KApp", "draws: n", "pass"), "illegal-move", 10, "not an action");
    check_error(lesson("KApp", "draws: B", "p"), "illegal-move", 10, "five pieces win");
}

TEST_CASE("a round in which a child could be stuck is an error on its line, with the moves that lead there") {
    // The rows are those at the bottom of the board, whose ten are on lines 8 to 17.
    const auto game = [](const std::string& goal, std::vector<std::string> rows) {
        rows.insert(rows.begin(), xqref::rank_count - rows.size(), ".........");
        return fmt::format(
            "- small-game: trial\n  goal: {}\n  title: 玩\n  about: 說\n  rounds:\n    - say: 走\n      rows:\n"
            "        - '{}'\n",
            goal, fmt::join(rows, "'\n        - '"));
    };
    CHECK(findings_of(game("stars", {"*........", "R.......*"})).empty());
    check_error(game("stars", {"?........", "*?......R"}), "dead-end", 8, "the star on a0 cannot be reached");
    // A horse can jump into a corner that it cannot leave.
    check_error(game("stars", {".N.......", "?........", ".?......*"}), "dead-end", 8, "after b2a0, the star on i0");
    check_error(game("stars", {"R......R*"}), "illegal-position", 8, "2 pieces that move");
    check_error(game("stars", {"R........"}), "illegal-position", 8, "0 stars");
    check_error(game("stars", {"*********", "R........"}), "illegal-position", 8, "9 stars");
    check_error(game("stars", {"?????????", "?????????", "?????????", "?????.R.*"}), "illegal-position", 8,
                "32 sleepers");
    check_error(game("stars", {"R..p....*"}), "bad-value", 17, "means nothing");

    CHECK(findings_of(game("race", {"p........", "P........", "........."})).empty());
    check_error(game("race", {"p.......P", "........."}), "dead-end", 8, "after i1i2 a1a0, Black gets there first");
    check_error(game("race", {"p........", ".........", "P........"}), "dead-end", 8, "a0a1 a2a1, Red has no move");
    check_error(game("race", {"p.......P"}), "illegal-position", 17, "at its goal");
    check_error(game("race", {"........P"}), "illegal-position", 8, "0 black soldiers");
    check_error("- small-game: trial\n  title: 玩\n  about: 說\n", "bad-value", 1, "0 rounds");
}

TEST_CASE("a horse's distances are those of a chess knight on an open board") {
    xqref::Board board;
    board.fill(xqref::no_piece);
    board[0] = xqref::make_piece(xqref::Side::red, xqref::Kind::horse);
    const StarProof proof = prove_stars(board, 0, {xqref::make_square(1, 1), xqref::make_square(7, 7)});
    CHECK(proof.distances.at(0).at(0) == 4);
    CHECK(proof.distances.at(1).at(0) == 6);
    CHECK(proof.fewest == 8);
}

TEST_CASE("a proof stops at its limit of positions, or of bytes") {
    CHECK_THROWS_WITH(Prover(100).proof(Position::from_fen(ladder), 3), Contains("more than 100 positions"));
    const auto overwhelming = Position::from_fen("4k4/9/9/2N3N2/R1C3C1R/9/9/9/9/3K5 w");
    CHECK_THROWS_WITH(Prover().proof(overwhelming, 3), Contains("bytes"));
}

TEST_CASE("a proof is cached by the position and the solution") {
    const TempDir folder;
    Cache cache(folder.path());
    const auto prove = [&](const std::string& text) {
        auto course = read_course(text);
        return prove_puzzle(course.puzzles.at(0), cache, course.findings);
    };
    const auto entries = [&] { return std::distance(std::filesystem::directory_iterator(folder.path()), {}); };
    const auto text = puzzle_text(ladder, "c3c8, e8e9, i5i9, e7g9, i9g9");
    const auto cold = prove(text);
    REQUIRE(cold.has_value());
    CHECK(prove("# Moved down a line.\n" + text) == cold);
    CHECK(entries() == 1);
    CHECK(prove(puzzle_text("4k4/R8/9/7R1/2p6/9/9/9/9/3K5 w", "h6h9")) != cold);
    CHECK(entries() == 2);
}

TEST_CASE("the shipped puzzles are thirty or more, all different, and rise from mate in one to mate in three") {
    const auto course = shipped_course();
    REQUIRE(course.findings.empty());
    std::vector<int> depths;
    std::set<std::string> positions;
    for (const auto& puzzle : course.puzzles) {
        depths.push_back(puzzle.moves());
        positions.insert(puzzle.position.fen());
    }
    REQUIRE(depths.size() >= 30);
    CHECK(positions.size() == depths.size());
    CHECK(std::is_sorted(depths.begin(), depths.end()));
    CHECK(depths.front() == 1);
    CHECK(depths.back() == 3);
}

TEST_CASE("each proof accepts every move that mates in time, refutes all others, and defends longest") {
    auto course = shipped_course();
    Cache no_cache;
    for (const auto& puzzle : course.puzzles) {
        INFO(puzzle.id);
        const auto proof = prove_puzzle(puzzle, no_cache, course.findings);
        check_node(proof.value_or(""), 0, puzzle.position, puzzle.moves());
    }
}

TEST_CASE("no shipped lesson calls a winning move wrong") {
    for (const auto& lesson : shipped_course().lessons) {
        if (lesson.game != "xiangqi" && lesson.game != "jieqi") {
            continue;
        }
        for (const auto& step : lesson.steps) {
            const auto position = position_of(step);
            INFO(position.fen());
            for (const auto move : position.legal_moves()) {
                const bool is_right = std::ranges::count(step.moves, move, move_of) > 0;
                CHECK((is_right || !after_move(position, move).legal_moves().empty()));
            }
        }
    }
}
