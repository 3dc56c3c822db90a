// Reads recipes from YAML. Names are looked up later, when a picture is drawn.
#pragma once

#include "pipeline/base/yaml.hpp"
#include "pipeline/drawing/recipe.hpp"

namespace xq::recipes {

[[nodiscard]] Ramp read_ramp(const yaml::Node& node, Findings& findings);
[[nodiscard]] std::vector<Step> read_steps(const yaml::Node& node, Findings& findings);

}  // namespace xq::recipes
