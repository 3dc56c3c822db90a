#include "pipeline/cli/command.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <map>
#include <sstream>

namespace xq::cli {
namespace {

std::multimap<int, Registration::Define>& registry() {
    static std::multimap<int, Registration::Define> commands;
    return commands;
}

bool wants_colour() {
    const char* no_colour = std::getenv("NO_COLOR");
    const char* terminal = std::getenv("TERM");
    return isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == '\0') &&
           (terminal == nullptr || std::string_view(terminal) != "dumb");
}

}  // namespace

CLI::App& add_command(CLI::App& parent, Invocation& invocation, const CommandHelp& help, std::function<int()> run) {
    auto& command = *parent.add_subcommand(help.name, help.summary);
    command.add_option("-C", invocation.project_option, "The project (default: the nearest at or above this folder)")
        ->type_name("DIR");
    std::string footer = "Examples:";
    std::istringstream examples(help.examples);
    for (std::string line; std::getline(examples, line);) {
        footer += "\n  " + line;
    }
    command.footer(footer);
    command.callback([&invocation, run = std::move(run)] { invocation.status = run(); });
    return command;
}

Registration::Registration(int rank, Define define) {
    registry().emplace(rank, define);
}

void define_commands(CLI::App& program, Invocation& invocation) {
    for (const auto& [rank, define] : registry()) {
        define(program, invocation);
    }
}

void print_findings(const Findings& findings, const std::vector<const Files*>& sources, bool brief) {
    fmt::print("{}", format_for_terminal(findings, sources, {wants_colour(), brief}));
}

void print_font_notes(const FontLibrary& fonts) {
    for (const auto& note : fonts.notes()) {
        fmt::print(stderr, "note: {}\n", note);
    }
}

std::string path_as_shown(const std::filesystem::path& path) {
    const auto relative = std::filesystem::proximate(path);
    return (*relative.begin() == ".." ? path : relative).string();
}

int status_of(const Findings& findings) {
    return findings.has_errors() ? exit_content_errors : exit_fine;
}

}  // namespace xq::cli
