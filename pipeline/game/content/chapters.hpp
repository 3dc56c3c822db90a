// The story: `- chapter: ID` is a level with the scenes round it, and `- ending: ID` the scene after the last.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/game/content/lists.hpp"

namespace xq {

class ChapterReader : public ContentReader {
public:
    [[nodiscard]] std::string_view key() const override { return "chapter"; }
    void read(const yaml::Node& entry, ScriptBuilder& builder) override;
    void read_ending(const yaml::Node& entry, ScriptBuilder& builder);
    void generate(const ArtContext& art, Cache& cache, ContentTables& tables) const override;

private:
    static constexpr int no_game = 0xFFFF;

    struct Chapter {
        std::string id;
        Location where;
        int title = 0;
        std::optional<yaml::Node> backdrop;
        std::optional<yaml::Node> game;
        int level = 0;
        int opponent = 0;
        std::vector<SpokenLine> before;
        std::vector<SpokenLine> won;
        std::vector<SpokenLine> lost;
    };

    [[nodiscard]] Chapter read_heading(const yaml::Fields& fields, std::string_view kind, ScriptBuilder& builder) const;
    static void add_row(const Chapter& chapter, const ArtContext& art, ContentTables& tables);

    std::vector<Chapter> chapters_;
    std::optional<Chapter> ending_;
};

/// Hands the ending to the chapters' reader, whose table it closes.
class EndingReader : public ContentReader {
public:
    explicit EndingReader(ChapterReader& chapters) : chapters_(&chapters) {}
    [[nodiscard]] std::string_view key() const override { return "ending"; }
    void read(const yaml::Node& entry, ScriptBuilder& builder) override { chapters_->read_ending(entry, builder); }
    void generate(const ArtContext& /*art*/, Cache& /*cache*/, ContentTables& /*tables*/) const override {}

private:
    ChapterReader* chapters_;
};

}  // namespace xq
