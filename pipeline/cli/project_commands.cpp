#include <fmt/format.h>

#include "pipeline/cli/command.hpp"
#include "pipeline/project/install/bare_project.hpp"
#include "pipeline/project/install/template.hpp"
#include "pipeline/project/install/upgrade.hpp"

namespace xq::cli {
namespace {

struct InitOptions {
    std::string folder;
    bool bare = false;
    BareRequest request;
};

int run_init(const InitOptions& options, const Invocation& invocation) {
    const auto path = std::filesystem::path(invocation.project_option) / options.folder;
    if (options.bare) {
        const auto project = plan_bare_project(template_project(), path, options.request);
        write_new_project(project.files, path);
        fmt::print("{}", project.remarks);
    } else {
        init_project(template_project(), path);
    }
    fmt::print("Made a project in {}. Run `xqpack build` there.\n", path.string());
    return exit_fine;
}

int run_upgrade(const Invocation& invocation) {
    const auto upgrade = upgrade_project(template_project(), invocation.project());
    if (upgrade.engine_files + upgrade.content_files == 0 && upgrade.conflicts.empty()) {
        fmt::print("The project is up to date.\n");
        return exit_fine;
    }
    if (upgrade.is_bare) {
        fmt::print("Upgraded {} of the runtime.\n", counted(upgrade.engine_files, "file"));
    } else {
        fmt::print("Upgraded the project: {} files of engine/ and rom/, and {} of its content.\n", upgrade.engine_files,
                   upgrade.content_files);
    }
    if (!upgrade.conflicts.empty()) {
        fmt::print("Both you and the new version have changed these (also listed in {}/conflicts.txt):\n  {}\n",
                   upgrade.backup, fmt::join(upgrade.conflicts, "\n  "));
    }
    if (!upgrade.backup.empty()) {
        fmt::print("Each file that changed is in {}/ as it was.\n", upgrade.backup);
    }
    fmt::print("Next: {}`xqpack check`.\n",
               upgrade.is_bare ? "" : "`xqpack update` gives your own languages any new keys; then ");
    return exit_fine;
}

const Registration project_commands(90, [](CLI::App& program, Invocation& invocation) {
    const auto options = std::make_shared<InitOptions>();
    auto& init = add_command(program, invocation,
                             {"init", "Start a project: a copy of the shipped game, or a bare one for your own",
                              "xqpack init mygame && xqpack build -C mygame\nxqpack init --bare --source ja mygame"},
                             [options, &invocation] { return run_init(*options, invocation); });
    init.add_option("DIR", options->folder, "A new or empty folder")->required();
    auto* bare = init.add_flag("--bare", options->bare, "Only the runtime, a title and one conversation");
    init.add_option("--source", options->request.source, "The language that you write in (default: en)")
        ->type_name("TAG")
        ->needs(bare);
    init.add_option("--font", options->request.font, "A font for that language, as for `lang add`")
        ->type_name("FILE")
        ->needs(bare);
    add_command(program, invocation,
                {"upgrade", "Bring a project up to this xqpack, keeping your changes to its content",
                 "xqpack upgrade -C mygame"},
                [&invocation] { return run_upgrade(invocation); });
});

}  // namespace
}  // namespace xq::cli
