#include <fmt/core.h>

#include <cstdio>

#include "pipeline/cli/command.hpp"
#include "pipeline/web/editor/routes.hpp"
#include "pipeline/web/editor/serve.hpp"

namespace xq::cli {
namespace {

constexpr int default_port = 8032;

void print_served_build(const serve::WorkspaceState& state) {
    const auto& build = state.snapshot->build();
    if (state.failure) {
        fmt::print("Not built: {}\n  fix: {}\n", state.failure->what(), state.failure->fix());
    } else {
        fmt::print("{}: {}.\n", build.wrote_rom ? "Built" : "Not built", summarise(build.findings));
    }
    std::fflush(stdout);
}

void print_served_notes(const Build& build) {
    print_font_notes(build.text.fonts);
    if (!build.player_note.empty()) {
        fmt::print(stderr, "note: {}\n", build.player_note);
    }
}

int run_serve(int port, const Invocation& invocation) {
    const auto project = invocation.project();
    serve::HttpServer server(port);
    std::ignore = serve::library_files();
    serve::Workspace workspace(project, print_served_build);
    print_served_notes(workspace.state().snapshot->build());
    fmt::print("Open http://{}:{}/ in a browser. Ctrl+C stops the server.\n", serve::loopback, server.port());
    std::fflush(stdout);
    serve::serve_until_interrupted(workspace, server);
    return exit_fine;
}

const Registration serve_command(35, [](CLI::App& program, Invocation& invocation) {
    const auto port = std::make_shared<int>(default_port);
    add_command(program, invocation,
                {"serve", "Edit the strings in a browser, beside the report and the running game",
                 "xqpack serve\nxqpack serve -C mygame --port 9000"},
                [port, &invocation] { return run_serve(*port, invocation); })
        .add_option("--port", *port, "The port on this computer; 0 takes any that is free")
        ->check(CLI::Range(0, 65535).description(""))
        ->type_name("N")
        ->capture_default_str();
});

}  // namespace
}  // namespace xq::cli
