// `xqpack upgrade`: carries a project over to this version of the program.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace xq {

struct Upgrade {
    int engine_files = 0;                ///< How many of engine/ and rom/ were added, replaced or removed.
    int content_files = 0;               ///< And how many of the other folders.
    std::vector<std::string> conflicts;  ///< Where both the user and the new version have changed something.
    std::string backup;                  ///< The folder, within the project, that has each changed file as it was.
    bool is_bare = false;
};

/// Makes engine/ and rom/ those of the shipped project, and merges its content with the user's. Of a bare project
/// it renews only the runtime. It writes everything or nothing. Throws CannotRun.
[[nodiscard]] Upgrade upgrade_project(const std::filesystem::path& shipped, const std::filesystem::path& project);

}  // namespace xq
