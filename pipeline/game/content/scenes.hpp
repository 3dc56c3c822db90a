// `- scene: ID`: a conversation on the stage, for the engine to play. The chapters' scenes are kept here too.
#pragma once

#include <string>
#include <vector>

#include "pipeline/game/content/reader.hpp"
#include "pipeline/snes/theatre/scene.hpp"

namespace xq {

class SceneReader : public ContentReader {
public:
    /// Reads a line's `board`, and gives the name for which an earlier reader defines INSET_name.
    using BoardReader = std::function<std::string(const yaml::Node&, Findings&)>;
    SceneReader(std::string name_box, BoardReader read_board)
        : name_box_(std::move(name_box)), read_board_(std::move(read_board)) {}

    [[nodiscard]] std::string_view key() const override { return "scene"; }
    void read(const yaml::Node& entry, ScriptBuilder& builder) override;
    void finish(Script& script, Findings& findings) override;
    void generate(const ArtContext& art, Cache& cache, ContentTables& tables) const override;

    /// Gives what theatre_play takes for it.
    int add(const yaml::Node& lines, theatre::Premise premise, ScriptBuilder& builder);

    [[nodiscard]] const std::vector<theatre::Scene>& scenes() const { return scenes_; }

private:
    std::string name_box_;
    BoardReader read_board_;
    std::vector<theatre::Scene> scenes_;
    std::vector<std::pair<std::string, int>> starts_;  ///< By label.
};

}  // namespace xq
