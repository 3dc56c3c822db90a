#pragma once

#include <string>

#include "pipeline/project/built_language.hpp"

namespace xq::cli {

/// Each language's progress and bank use, for a terminal.
[[nodiscard]] std::string language_table(const BuiltText& text);

}  // namespace xq::cli
