// Writes several of a project's files: all of them or none.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/translate/edit/text_file.hpp"

namespace xq::edit {

struct Change {
    std::string name;                   ///< From the project.
    std::optional<std::string> before;  ///< What was read; nothing for a new file.
    std::string after;
};

using Changes = std::vector<Change>;

/// The files as they would be after the changes.
[[nodiscard]] Files with_changes(Files files, const Changes& changes);

/// The changes that make the first files the second.
[[nodiscard]] Changes changes_between(const Files& before, const Files& after);

/// Throws Refused if a file is no longer what was read, and CannotRun if one cannot be written.
void save(const std::filesystem::path& project, const Changes& changes);

}  // namespace xq::edit
