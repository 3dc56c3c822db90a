// The project that comes with the program, and `xqpack init`.
#pragma once

#include <filesystem>

#include "pipeline/base/files.hpp"

namespace xq {

/// Throws CannotRun if the installation lacks it.
[[nodiscard]] std::filesystem::path template_project();

/// The parts of a bare project, which lie beside the shipped one.
[[nodiscard]] std::filesystem::path bare_template(const std::filesystem::path& shipped);

/// Its engine, assembled. The folder may be missing.
[[nodiscard]] std::filesystem::path shipped_objects();

/// Every file below the folders but hidden ones and C++, in order of name. Throws CannotRun.
[[nodiscard]] Files read_trees(const std::filesystem::path& project, std::initializer_list<std::string_view> folders);

/// Every file of the folders that users edit, whatever its kind. Throws CannotRun.
[[nodiscard]] Files read_content(const std::filesystem::path& project);
/// Likewise of engine/ and rom/.
[[nodiscard]] Files read_engine_folders(const std::filesystem::path& project);

/// Writes the files and a .gitignore into a folder that is new, or holds only hidden files: all or nothing.
/// Throws CannotRun.
void write_new_project(Files files, const std::filesystem::path& folder);

/// The same with a copy of the shipped project.
void init_project(const std::filesystem::path& shipped, const std::filesystem::path& folder);

}  // namespace xq
