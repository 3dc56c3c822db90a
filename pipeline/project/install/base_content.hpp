// The content as it was shipped, which a project keeps so that `upgrade` can tell the user's changes from xqpack's.
#pragma once

#include <filesystem>
#include <string>

#include "pipeline/base/files.hpp"

namespace xq {

inline constexpr const char* base_content_file = "rom/shipped-content.tar.gz";

/// The same files give the same bytes. Throws CannotRun.
[[nodiscard]] std::string pack_base_content(const Files& content);

/// A project that keeps none is from release 1.0.0, whose content lies beside the shipped project. Throws CannotRun.
[[nodiscard]] Files read_base_content(const std::filesystem::path& shipped, const std::filesystem::path& project);

}  // namespace xq
