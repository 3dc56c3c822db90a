// The format version that a project records, which says whether its engine and this program go together.
#pragma once

#include <filesystem>

#include "pipeline/base/findings.hpp"

namespace xq {

/// Raise it, and rom/project.yaml, whenever an older engine/ or rom/ would no longer work with this program.
inline constexpr int project_format = 3;
inline constexpr const char* project_format_file = "rom/project.yaml";

/// 0 if the project records none that can be read.
[[nodiscard]] int read_project_format(const std::filesystem::path& project);

void check_project_format(const std::filesystem::path& project, Findings& findings);

}  // namespace xq
