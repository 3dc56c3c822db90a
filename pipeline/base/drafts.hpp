// A file is written under a hidden name, its draft, and then renamed. These are the steps; all throw CannotRun.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "pipeline/base/files.hpp"

namespace xq {

inline constexpr std::string_view draft_prefix = ".xqpack-draft-";

[[noreturn]] void cannot_write(const std::filesystem::path& path, const std::string& cause);

void make_folders(const std::filesystem::path& folder);

/// The file that a link leads to, or else the path itself.
[[nodiscard]] std::filesystem::path behind_links(const std::filesystem::path& path);

/// Whether the file has exactly these bytes.
[[nodiscard]] bool holds(const std::filesystem::path& path, std::string_view bytes);

/// The draft gets the permissions of the file that it will replace. A failure leaves no draft.
void write_draft(const std::filesystem::path& draft, const std::filesystem::path& target, std::string_view bytes,
                 Owner owner);

/// Waits until the disk has the file, or the folder's names.
void sync_to_disk(const std::filesystem::path& path);

}  // namespace xq
