// Reads a project's folders, once. Every later stage works on these bytes.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "pipeline/game/identity.hpp"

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
    Identity game;
    Files bundles;  ///< A bare project's runtime as it lies on the disk,
    Files runtime;  ///< and the files in it.

    /// A bare project may have its own engine, and then no more than its text is built.
    [[nodiscard]] bool makes_cartridge() const;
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
[[nodiscard]] CartridgeFiles read_cartridge_files(const TextFiles& text);

/// Moves each finding in a file of the runtime to its line in the bundles.
void point_into_bundles(const TextFiles& text, Findings& findings);

}  // namespace xq
