#include <mimalloc.h>

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "pipeline/base/drafts.hpp"
#include "pipeline/cli/command.hpp"

namespace {

// A run is short, and a fifth of an edit would go on faulting in small pages. It has to be said before the libraries
// start, as their first allocation sets up the heap.
void use_large_pages() {
    mi_option_enable(mi_option_large_os_pages);
    mi_option_set(mi_option_eager_commit_delay, 0);  // Or the other threads start with small ones.
}
[[gnu::used, gnu::section(".preinit_array")]] constexpr auto before_the_libraries = &use_large_pages;

int run_program(int argc, char** argv) {
    using namespace xq::cli;
    Invocation invocation;
    CLI::App program("Builds a SNES cartridge in many languages from folders of plain data.", "xqpack");
    program.set_version_flag("--version", "xqpack " XQ_VERSION);
    program.add_option("-C", invocation.project_option, "The project (default: the nearest at or above this folder)")
        ->type_name("DIR");
    program.require_subcommand(0, 1);
    define_commands(program, invocation);
    program.footer(
        "Examples:\n  xqpack build\n  xqpack check --lang en\n  xqpack layout --help\n\n"
        "Exit status: 0 fine, 1 errors in the content, 2 could not run.");
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? exit_fine : exit_cannot_run;
    }
    if (program.get_subcommands().empty()) {
        fmt::print(stderr, "{}", program.help());
        return exit_cannot_run;
    }
    return invocation.status;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const int status = run_program(argc, argv);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
            xq::cannot_write("the output", std::strerror(errno));
        }
        return status;
    } catch (const xq::CannotRun& failure) {
        std::fflush(stdout);
        std::fprintf(stderr, "xqpack: error: %s\n  fix: %s\n", failure.what(), failure.fix().c_str());
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "xqpack: error: %s\n", failure.what());
    }
    return xq::cli::exit_cannot_run;
}
