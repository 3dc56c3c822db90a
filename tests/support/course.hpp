// Lessons and puzzles as the pipeline reads them, without the rest of a project.
#pragma once

#include <fstream>
#include <sstream>

#include "pipeline/game/content/lessons.hpp"
#include "pipeline/game/content/puzzles.hpp"
#include "pipeline/game/conventions.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {

struct Course {
    std::vector<Lesson> lessons;
    std::vector<Puzzle> puzzles;
    Findings findings;
};

inline Course read_course(const std::string& text) {
    Course course;
    LessonReader lessons;
    PuzzleReader puzzles;
    ListReader lists;
    const Conventions conventions = game_conventions();
    ScriptBuilder builder(conventions, nullptr, course.findings);
    if (const auto root = yaml::parse({"course.yaml", text}, course.findings)) {
        read_source_file(*root, {&lessons, &puzzles, &lists}, builder);
    }
    course.lessons = lessons.lessons();
    course.puzzles = puzzles.puzzles();
    return course;
}

inline Course shipped_course() {
    std::ostringstream text;
    for (const auto* name : {"lessons.yaml", "puzzles.yaml"}) {
        text << std::ifstream(source_dir() / "strings/source" / name).rdbuf();
    }
    return read_course(text.str());
}

}  // namespace xq::test
