// The project that comes with the program, and `xqpack init`.
#pragma once

#include <filesystem>

#include "pipeline/base/files.hpp"

namespace xq {

/// Throws CannotRun if the installation lacks it.
[[nodiscard]] std::filesystem::path template_project();

/// Every file of the folders that users edit, whatever its kind. Throws CannotRun.
[[nodiscard]] Files read_content(const std::filesystem::path& project);
/// Likewise of engine/ and rom/.
[[nodiscard]] Files read_engine_folders(const std::filesystem::path& project);

/// Copies the shipped project into a folder that is new, or holds only hidden files: all of it or nothing.
/// Throws CannotRun.
void init_project(const std::filesystem::path& shipped, const std::filesystem::path& folder);

}  // namespace xq
