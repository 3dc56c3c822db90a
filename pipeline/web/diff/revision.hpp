// A project as an earlier commit has it.
#pragma once

#include <filesystem>
#include <string>

namespace xq {

/// Writes it into a new folder below `scratch`, which it gives. The repository, its index and its working tree are only
/// read. Throws CannotRun.
[[nodiscard]] std::filesystem::path copy_revision(const std::filesystem::path& project, const std::string& revision,
                                                  const std::filesystem::path& scratch);

}  // namespace xq
