// Writes several files of one folder, all or none, even if the disk fills up or the program is killed.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/base/files.hpp"

namespace xq {

struct Write {
    std::string name;                       ///< From the folder.
    std::optional<std::string_view> bytes;  ///< Nothing removes the file.
};

/// A user's files are on the disk before they count, and a read-only one is refused. A link has its target written.
/// The caller holds the folder's FolderLock, and has called finish_writes. Throws CannotRun.
void write_together(const std::filesystem::path& folder, std::vector<Write> writes, Owner owner);

[[nodiscard]] bool has_unfinished_writes(const std::filesystem::path& folder);

/// Finishes a write_together that was killed after its last draft, and undoes any other. The caller holds the folder's
/// FolderLock. Throws CannotRun, once, if a user's file was edited meanwhile: both versions are then kept.
void finish_writes(const std::filesystem::path& folder);

}  // namespace xq
