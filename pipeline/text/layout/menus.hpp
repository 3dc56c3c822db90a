// The strings that stand in one menu or row, and so have to look alike.
#pragma once

#include <vector>

#include "pipeline/text/load/project.hpp"

namespace xq {

/// For each string, a number that it shares with all those of its menus and rows, on any screen.
[[nodiscard]] std::vector<int> find_menus(const Project& project);

}  // namespace xq
