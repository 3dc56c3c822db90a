// Whether the engine fills in the placeholders that the source strings use.
#pragma once

#include "pipeline/text/fonts/recipes.hpp"
#include "pipeline/text/load/project.hpp"

namespace xq {

/// Reports each string that the engine shows without first setting one of its arguments.
void check_arguments(const Project& project, const std::vector<Icon>& icons, Findings& findings);

}  // namespace xq
