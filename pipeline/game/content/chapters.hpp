// The story: `- chapter: ID` is scenes, with a game, a puzzle or a lesson between them if it likes, and `- ending: ID`
// the scene after the last.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/game/content/ladders.hpp"
#include "pipeline/game/content/lessons.hpp"
#include "pipeline/game/content/puzzles.hpp"
#include "pipeline/game/content/scenes.hpp"

namespace xq {

class ChapterReader : public ContentReader {
public:
    ChapterReader(SceneReader& scenes, const LadderReader& ladders, const LessonReader& lessons,
                  const PuzzleReader& puzzles)
        : scenes_(&scenes), ladders_(&ladders), lessons_(&lessons), puzzles_(&puzzles) {}

    [[nodiscard]] std::string_view key() const override { return "chapter"; }
    void read(const yaml::Node& entry, ScriptBuilder& builder) override;
    void read_ending(const yaml::Node& entry, ScriptBuilder& builder);
    void generate(const ArtContext& art, Cache& cache, ContentTables& tables) const override;

private:
    /// The first three are in the order of the list `story-kinds`.
    enum class Kind { tale, puzzle, lesson, game, ending };

    struct Chapter {
        Kind kind = Kind::tale;
        std::string id;
        Location where;
        int title = 0;
        theatre::Premise premise;
        yaml::Node task;  ///< Names the game, the puzzle or the lesson.
        int level = 0;
        Location level_where;
        std::string opponent;
        std::optional<yaml::Node> rules;
        std::optional<xqref::Position> position;
        // As theatre_play takes them.
        int before = 0;
        int won = 0;
        int lost = 0;
    };

    [[nodiscard]] Chapter read_heading(const yaml::Fields& fields, Kind kind, ScriptBuilder& builder) const;
    [[nodiscard]] static Kind read_kind(const yaml::Fields& fields, Findings& findings);
    void check_guests(const Script& script, Findings& findings) const;
    void read_game(const yaml::Fields& fields, Chapter& chapter, Findings& findings);
    [[nodiscard]] int read_scene(const yaml::Fields& fields, std::string_view key, const std::string& part,
                                 const Chapter& chapter, ScriptBuilder& builder);
    [[nodiscard]] int find_task(const Chapter& chapter, ContentTables& tables) const;
    /// Gives the tables that the row points to.
    [[nodiscard]] std::string add_row(const Chapter& chapter, const ArtContext& art, ContentTables& tables) const;

    SceneReader* scenes_;
    const LadderReader* ladders_;
    const LessonReader* lessons_;
    const PuzzleReader* puzzles_;
    std::vector<std::pair<std::string, Location>> guests_;  ///< The opponents who are no pieces.
    std::vector<Chapter> chapters_;
    std::optional<Chapter> ending_;
};

/// Hands the ending to the chapters' reader, whose table it closes.
class EndingReader : public ContentReader {
public:
    explicit EndingReader(ChapterReader& chapters) : chapters_(&chapters) {}
    [[nodiscard]] std::string_view key() const override { return "ending"; }
    void read(const yaml::Node& entry, ScriptBuilder& builder) override { chapters_->read_ending(entry, builder); }

private:
    ChapterReader* chapters_;
};

}  // namespace xq
