// What every command shares. A command is one file here, which registers itself.
#pragma once

#include <CLI/CLI.hpp>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "pipeline/base/terminal.hpp"
#include "pipeline/project/loaded_text.hpp"

namespace xq::cli {

inline constexpr int exit_fine = 0;
inline constexpr int exit_content_errors = 1;
inline constexpr int exit_cannot_run = 2;

/// One run of the program.
struct Invocation {
    std::string project_option;  ///< What -C gave.
    int status = exit_fine;

    [[nodiscard]] std::filesystem::path project() const { return find_project(project_option); }
};

struct CommandHelp {
    std::string name;
    std::string summary;
    std::string examples;  ///< One a line.
};

/// Adds a subcommand that takes -C. `run` gives the exit status, and may throw CannotRun.
CLI::App& add_command(CLI::App& parent, Invocation& invocation, const CommandHelp& help, std::function<int()> run);

/// A static one of these puts a command into the program. Help lists the commands by their rank.
struct Registration {
    using Define = void (*)(CLI::App& program, Invocation& invocation);
    Registration(int rank, Define define);
};

void define_commands(CLI::App& program, Invocation& invocation);

/// Prints the findings with their lines, in colour if standard output is a terminal and NO_COLOR is not set.
void print_findings(const Findings& findings, const std::vector<const Files*>& sources, bool brief = false);

/// Tells of downloaded or substituted fonts, on standard error.
void print_font_notes(const FontLibrary& fonts);

/// From the current folder, if it lies below that.
[[nodiscard]] std::string path_as_shown(const std::filesystem::path& path);

[[nodiscard]] int status_of(const Findings& findings);

}  // namespace xq::cli
