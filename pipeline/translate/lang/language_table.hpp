#pragma once

#include <string>

#include "pipeline/project/analysis.hpp"

namespace xq::workbench {

/// Each language's progress and bank use, for a terminal. The analysis must have set its text.
[[nodiscard]] std::string language_table(const Analysis& analysis);

}  // namespace xq::workbench
