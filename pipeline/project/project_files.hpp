// Reads a project's folders, once. Every later stage works on these bytes.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "pipeline/base/files.hpp"

namespace xq {

/// `given` if it is not empty, else the nearest project at or above the current folder. Throws CannotRun.
[[nodiscard]] std::filesystem::path find_project(const std::filesystem::path& given);

struct ProjectFiles {
    std::filesystem::path root;
    Files strings;
    Files fonts;
    Files art;
    Files music;
    Files engine;
    Files player;  ///< Not part of the cartridge, and so not of all().
    Findings findings;

    [[nodiscard]] std::vector<const Files*> all() const { return {&strings, &fonts, &art, &music, &engine}; }
};

[[nodiscard]] ProjectFiles read_project_files(const std::filesystem::path& root);

}  // namespace xq
