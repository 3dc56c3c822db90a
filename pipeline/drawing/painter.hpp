#pragma once

#include "pipeline/drawing/recipe.hpp"

namespace xq::recipes {

struct Sheet {
    int width = 0;
    int height = 0;
    Variables variables;
};

/// Follows the steps on a transparent canvas. Reports unknown names, and recipes that would never end.
[[nodiscard]] Image draw(const std::vector<Step>& steps, const Sheet& sheet, const Library& library,
                         const GlyphSource& glyphs, Findings& findings);

}  // namespace xq::recipes
