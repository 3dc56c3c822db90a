// The project that comes with the program, and `xqpack init`.
#pragma once

#include <filesystem>
#include <string_view>

#include "pipeline/base/files.hpp"

namespace xq {

/// Throws CannotRun if the installation lacks it.
[[nodiscard]] std::filesystem::path template_project();

/// Every file below project/folder, whatever its kind, sorted by name. Throws CannotRun.
[[nodiscard]] Files read_tree(const std::filesystem::path& project, std::string_view folder);

/// Copies the shipped project into a folder that is new, or holds only hidden files. Throws CannotRun.
void init_project(const std::filesystem::path& shipped, const std::filesystem::path& folder);

}  // namespace xq
