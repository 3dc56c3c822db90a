// `- lesson: ID`: steps on the board, each with something to read and a move to make.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/game/content/board_fields.hpp"
#include "pipeline/game/content/lists.hpp"

namespace xq {

struct LessonStep {
    xqref::Position position;
    Covers covers;
    std::vector<xqref::Move> moves;  ///< Any of them is right; the star shows the first.
    std::optional<xqref::Move> reply;
    std::optional<xqref::Square> cross;
    bool star = true;
    std::vector<SpokenLine> say;
    std::vector<SpokenLine> wrong;
    std::vector<SpokenLine> done;
};

struct Lesson {
    std::string id;
    Location where;
    int title = 0;
    std::vector<SpokenLine> about;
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
