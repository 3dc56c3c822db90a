// Shares out each screen's text tiles among its slots.
#pragma once

#include <vector>

#include "pipeline/text/layout/page.hpp"
#include "pipeline/text/load/project.hpp"

namespace xq {

struct TilePlan {
    std::vector<int> first_tiles;  ///< By slot.
};

/// Gives each slot the tiles that its largest page needs in this language. A screen that then needs more than its
/// budget is a "video-memory" finding, at the string that takes the most.
[[nodiscard]] TilePlan plan_tiles(const Project& project, const LanguageLayout& layout, Findings& findings);

}  // namespace xq
