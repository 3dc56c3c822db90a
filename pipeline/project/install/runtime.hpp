// A bare project's runtime: the shipped game's files that name no game, in a few bundles.
#pragma once

#include <filesystem>

#include "pipeline/base/files.hpp"

namespace xq {

inline constexpr const char* runtime_folder = "runtime";

/// All that xqpack owns in a bare project: the bundles, the schemas and the format's version. Throws CannotRun.
[[nodiscard]] Files make_runtime(const std::filesystem::path& shipped);

/// What a project has in their places. Throws CannotRun.
[[nodiscard]] Files read_own_runtime(const std::filesystem::path& project);

/// None for a project that has no runtime/.
[[nodiscard]] Files read_bundles(const std::filesystem::path& project, Findings& findings);

/// Reports each bundle that is missing, and gives whether all are there.
[[nodiscard]] bool check_runtime(const Files& bundles, Findings& findings);

}  // namespace xq
