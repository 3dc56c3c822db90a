#pragma once

#include <string>

#include "pipeline/project/built_language.hpp"

namespace xq::cli {

/// Each language's progress, bank use and word counts, for a terminal.
[[nodiscard]] std::string language_table(const Project& project, const BuiltText& text);

}  // namespace xq::cli
