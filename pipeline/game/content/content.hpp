// Every kind of content that strings/source/ can hold.
#pragma once

#include <memory>
#include <vector>

#include "pipeline/game/content/scenes.hpp"

namespace xq {

class Content {
public:
    Content();

    /// For load_project, which hands each its entries.
    [[nodiscard]] std::vector<EntryReader*> readers();

    /// After that.
    void finish(Script& script, Findings& findings);

    /// Each line's step has all that is on the stage there.
    [[nodiscard]] const std::vector<theatre::Scene>& scenes() const { return scenes_->scenes(); }

    /// content.inc, content.s, and whatever else the entries need.
    [[nodiscard]] StageOutput generate(const ArtContext& art, Cache& cache) const;

private:
    std::vector<std::unique_ptr<ContentReader>> readers_;
    const SceneReader* scenes_ = nullptr;
};

}  // namespace xq
