// `xqpack build`, from a project's folders to its output folder, and `xqpack check`.
#pragma once

#include <filesystem>
#include <optional>

#include "pipeline/project/run.hpp"

namespace xq {

/// The shipped game's. Any project's is Identity::rom_file().
inline constexpr const char* rom_file = "xiangqi-pack.sfc";
inline constexpr const char* manifest_file = "manifest.json";
inline constexpr const char* report_file = "report/index.html";

struct BuildOptions {
    std::filesystem::path project;
    std::filesystem::path out;
    bool strict = false;                 ///< Warnings keep the ROM from being written, as errors do.
    bool pseudo = false;                 ///< Adds the pseudo-language.
    std::vector<std::string> languages;  ///< The edition's tags; empty for all.
    bool banks = false;                  ///< Writes the text kit in place of a cartridge.
};

struct Build : Run {
    bool wrote_rom = false;   ///< Or the text kit, if that was asked for.
    std::string player_note;  ///< Empty, or why the browser player has no emulator.
    /// Why the build could not finish, if the fault is not in the content. The findings still hold.
    std::optional<CannotRun> failure;
};

/// Always writes the report. Replaces the ROM, its symbols and its manifest only if all went well. Builds into one
/// folder take turns. Throws CannotRun if it cannot start.
[[nodiscard]] Build build_project(const BuildOptions& options);

/// Throws CannotRun for a project that has only text.
void require_cartridge(const TextFiles& files);

/// For a run that writes nothing into the project. It reads what builds have kept, and keeps its own entries in
/// `folder`.
[[nodiscard]] Cache cache_beside(const std::filesystem::path& project,
                                 const std::filesystem::path& folder = user_cache_dir() / "check");

/// Finds what a build would, in one language or, given "", in all. It writes nothing into the project: what it keeps
/// for the next run goes into the user's cache. Without an assembler it leaves out the engine. Throws CannotRun.
[[nodiscard]] Run check_project(const std::filesystem::path& project, const std::string& only_language);

}  // namespace xq
