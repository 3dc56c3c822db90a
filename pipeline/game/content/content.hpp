// Every kind of content that strings/source/ can hold.
#pragma once

#include <memory>
#include <vector>

#include "pipeline/game/content/lists.hpp"
#include "pipeline/game/content/scenes.hpp"
#include "pipeline/game/identity.hpp"

namespace xq {

class Content {
public:
    explicit Content(ProjectKind kind = ProjectKind::xiangqi);

    /// For load_project, which hands each its entries.
    [[nodiscard]] std::vector<EntryReader*> readers();

    /// After that.
    void finish(Script& script, Findings& findings);

    /// Each line's step has all that is on the stage there.
    [[nodiscard]] const std::vector<theatre::Scene>& scenes() const { return scenes_->scenes(); }

    /// content.inc, content.s, and whatever else the entries need.
    [[nodiscard]] StageOutput generate(const ArtContext& art, Cache& cache) const;
    /// The same of the lists alone, which need no art.
    [[nodiscard]] StageOutput generate_lists() const;

private:
    std::vector<std::unique_ptr<ContentReader>> readers_;
    ProjectKind kind_;
    const ListReader* lists_ = nullptr;
    const SceneReader* scenes_ = nullptr;
};

}  // namespace xq
