// Lessons, small games and puzzles as the pipeline reads them, without the rest of a project.
#pragma once

#include <fstream>
#include <sstream>

#include "pipeline/game/content/lessons.hpp"
#include "pipeline/game/content/puzzles.hpp"
#include "pipeline/game/content/small_games.hpp"
#include "pipeline/game/conventions.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {

struct Course {
    std::vector<Lesson> lessons;
    std::vector<Puzzle> puzzles;
    std::vector<SmallGame> small_games;
    Findings findings;
};

inline Course read_course(const std::string& text) {
    Course course;
    LessonReader lessons;
    PuzzleReader puzzles;
    SmallGameReader small_games;
    ListReader lists;
    const Conventions conventions = game_conventions();
    ScriptBuilder builder(conventions, nullptr, course.findings);
    if (const auto root = yaml::parse({"course.yaml", text}, course.findings)) {
        read_source_file(*root, {&lessons, &puzzles, &small_games, &lists}, builder);
    }
    course.lessons = lessons.lessons();
    course.puzzles = puzzles.puzzles();
    course.small_games = small_games.games();
    return course;
}

inline Course shipped_course() {
    std::ostringstream text;
    for (const auto* name : {"lessons.yaml", "puzzles.yaml", "small-games.yaml", "table-lessons.yaml"}) {
        text << std::ifstream(source_dir() / "strings/source" / name).rdbuf();
    }
    return read_course(text.str());
}

inline xqref::Move move_of(int word) {
    return {static_cast<xqref::Square>(word % 256), static_cast<xqref::Square>(word / 256)};
}

/// Of a step of xiangqi or jieqi.
inline xqref::Position position_of(const Task& task) {
    xqref::Field board{{}, static_cast<xqref::Variant>(task.position.at(1))};
    board.fill(xqref::no_piece);
    for (std::size_t index = 2; index < task.position.size(); index += 2) {
        board.at(task.position[index]) = task.position.at(index + 1) % 16;
        board.covered[task.position[index]] = task.position.at(index + 1) >= 16;
    }
    return {board, xqref::Side::red};
}

}  // namespace xq::test
