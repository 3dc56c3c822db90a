// `xqpack init --bare`: the smallest project, for a game of the user's own.
#pragma once

#include <filesystem>
#include <string>

#include "pipeline/base/files.hpp"

namespace xq {

struct BareRequest {
    std::string source = "en";   ///< A tag, as typed.
    std::filesystem::path font;  ///< If empty, one is found.
};

struct PlannedProject {
    Files files;
    std::string remarks;  ///< For people: what is left for them to do.
};

/// The game is named after the folder, which is not touched. Throws CannotRun.
[[nodiscard]] PlannedProject plan_bare_project(const std::filesystem::path& shipped,
                                               const std::filesystem::path& folder, const BareRequest& request);

}  // namespace xq
