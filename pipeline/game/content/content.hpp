// Every kind of content that strings/source/ can hold.
#pragma once

#include <memory>
#include <vector>

#include "pipeline/game/content/reader.hpp"

namespace xq {

class Content {
public:
    Content();

    /// For load_project, which hands each its entries.
    [[nodiscard]] std::vector<EntryReader*> readers();

    /// content.inc, content.s, and whatever else the entries need.
    [[nodiscard]] StageOutput generate(const Script& script, const ArtContext& art, Cache& cache) const;

private:
    std::vector<std::unique_ptr<ContentReader>> readers_;
};

}  // namespace xq
