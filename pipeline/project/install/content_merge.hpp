// Merges what a newer xqpack ships with what the user has made of an older one's.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/base/files.hpp"

namespace xq {

struct ContentVersions {
    Files base;  ///< As it was shipped when the project was made, or last upgraded.
    Files ours;
    Files theirs;
};

/// Each file's new bytes. Nothing removes it.
using FileChanges = std::map<std::string, std::optional<std::string>>;

struct MergedContent {
    FileChanges changes;
    std::vector<std::string> conflicts;  ///< For people.
};

/// Throws CannotRun if one of the project's YAML files is broken.
[[nodiscard]] MergedContent merge_content(const ContentVersions& content);

/// The shipped bytes with the line ends that the user's version of the file has.
[[nodiscard]] std::string with_line_ends_of(const NamedBytes* own, std::string shipped);

}  // namespace xq
