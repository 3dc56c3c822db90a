#include <fmt/core.h>

#include "pipeline/cli/command.hpp"
#include "pipeline/project/build.hpp"
#include "pipeline/project/text_kit.hpp"

namespace xq::cli {
namespace {

int run_build(BuildOptions options, const Invocation& invocation) {
    options.project = invocation.project();
    options.out = options.out.empty() ? options.project / "out" : options.out;
    const auto result = build_project(options);
    print_font_notes(result.text.fonts);
    if (!result.player_note.empty()) {
        fmt::print(stderr, "note: {}\n", result.player_note);
    }
    print_findings(result.findings, result.sources(), true);
    if (result.failure) {
        throw CannotRun(*result.failure);
    }
    const auto shown = [&](const std::string& name) { return path_as_shown(options.out / name); };
    const auto made = options.banks ? std::string(text_kit_folder) : result.text.files.game.rom_file();
    const auto* kept = options.banks ? " The last good banks are kept." : " The last good ROM is kept.";
    if (result.wrote_rom) {
        fmt::print("Built {}: {} strings in {}; {}.\n", shown(made), result.text.project.script.strings.size(),
                   counted(std::ssize(result.housed.residences), "language"), summarise(result.findings));
    } else {
        fmt::print("Not built: {}.{}\n", summarise(result.findings),
                   std::filesystem::exists(options.out / made) ? kept : "");
    }
    fmt::print("Report: {}\n", shown(report_file));
    return result.wrote_rom ? exit_fine : exit_content_errors;
}

const Registration build_command(10, [](CLI::App& program, Invocation& invocation) {
    const auto options = std::make_shared<BuildOptions>();
    auto& command =
        add_command(program, invocation,
                    {"build", "Build the cartridge and the overflow report",
                     "xqpack build\nxqpack build -C mygame --out release --strict\nxqpack build --languages en,ja"},
                    [options, &invocation] { return run_build(*options, invocation); });
    command.add_option("--out", options->out, "Where to write (default: the project's out/)")->type_name("DIR");
    command
        .add_option("--languages", options->languages, "Only these languages, in this order; it starts in the first")
        ->delimiter(',')
        ->type_name("A,B,...");
    command.add_flag("--banks", options->banks,
                     "No cartridge: write the banks, symbols and text routines for your own engine");
    command.add_flag("--strict", options->strict, "Fail on warnings too, except in a draft language");
    command.add_flag("--pseudo", options->pseudo,
                     "Add a longer, accented pseudo-language (en-XA), to find tight boxes");
});

}  // namespace
}  // namespace xq::cli
