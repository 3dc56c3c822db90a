// What the commands share that read only a project's text: lang, update, export and import.
#pragma once

#include "pipeline/cli/command.hpp"

namespace xq::cli {

/// Prints what could not be read in these folders. Such a sentence would seem gone, and such a translation missing.
[[nodiscard]] bool is_readable(const LoadedText& text, const std::vector<std::string>& folders);

CLI::App& add_project_command(CLI::App& parent, Invocation& invocation, const CommandHelp& help,
                              const std::function<int(LoadedText&)>& run);

}  // namespace xq::cli
