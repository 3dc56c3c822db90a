// `- lesson: ID`: steps on a game's own screen, each with something to read and a move to make.
#pragma once

#include <string>
#include <vector>

#include "pipeline/game/content/course.hpp"
#include "pipeline/game/content/tasks.hpp"

namespace xq {

struct LessonStep : Task {
    bool star = true;
    StepWords words;
    std::vector<SpokenLine> wrong;
};

struct Lesson : CourseHeading {
    std::string game;
    int number = 0;  ///< Among that game's, from 1.
    std::vector<LessonStep> steps;
};

class LessonReader : public ContentReader {
public:
    [[nodiscard]] std::string_view key() const override { return "lesson"; }
    void read(const yaml::Node& entry, ScriptBuilder& builder) override;
    void generate(const ArtContext& art, Cache& cache, ContentTables& tables) const override;

    [[nodiscard]] const std::vector<Lesson>& lessons() const { return lessons_; }

private:
    std::vector<Lesson> lessons_;
};

}  // namespace xq
