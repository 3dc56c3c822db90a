// `xqpack upgrade`: carries a project over to this version of the program.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace xq {

struct Upgrade {
    std::vector<std::string> replaced;  ///< Files of engine/ and rom/ that were changed or removed.
    std::vector<std::string> added;     ///< New files, and content files that gained entries.
    std::string backup;                 ///< The folder, within the project, that has each changed file as it was.
};

/// Makes engine/ and rom/ those of the shipped project, and adds the content that they need. A run that was cut short
/// can be run again. Throws CannotRun.
[[nodiscard]] Upgrade upgrade_project(const std::filesystem::path& shipped, const std::filesystem::path& project);

}  // namespace xq
