// Reads a project's folders, once. Every later stage works on these bytes.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "pipeline/base/files.hpp"

namespace xq {

[[nodiscard]] bool is_project(const std::filesystem::path& folder);

/// `given` if it is not empty, else the nearest project at or above the current folder. Throws CannotRun.
[[nodiscard]] std::filesystem::path find_project(const std::filesystem::path& given);

/// All that a translator's commands read.
struct TextFiles {
    std::filesystem::path root;
    Files strings;
    Files fonts;
    Findings findings;
    Files needs;  ///< What the engine asks of the strings.
};

/// What else a cartridge takes.
struct CartridgeFiles {
    Files art;
    Files music;
    Files engine;
    Files player;
    Findings findings;
};

[[nodiscard]] TextFiles read_text_files(const std::filesystem::path& root);
[[nodiscard]] CartridgeFiles read_cartridge_files(const std::filesystem::path& root);

}  // namespace xq
