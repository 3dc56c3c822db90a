#include <fmt/format.h>

#include "pipeline/cli/command.hpp"
#include "pipeline/project/install/template.hpp"
#include "pipeline/project/install/upgrade.hpp"

namespace xq::cli {
namespace {

int run_init(const std::string& folder, const Invocation& invocation) {
    const auto path = std::filesystem::path(invocation.project_option) / folder;
    init_project(template_project(), path);
    fmt::print("Made a project in {}. Run `xqpack build` there.\n", path.string());
    return exit_fine;
}

int run_upgrade(const Invocation& invocation) {
    const auto upgrade = upgrade_project(template_project(), invocation.project());
    if (upgrade.engine_files + upgrade.content_files == 0 && upgrade.conflicts.empty()) {
        fmt::print("The project is up to date.\n");
        return exit_fine;
    }
    fmt::print("Upgraded the project: {} files of engine/ and rom/, and {} of its content.\n", upgrade.engine_files,
               upgrade.content_files);
    if (!upgrade.conflicts.empty()) {
        fmt::print("Both you and the new version have changed these (also listed in {}/conflicts.txt):\n  {}\n",
                   upgrade.backup, fmt::join(upgrade.conflicts, "\n  "));
    }
    if (!upgrade.backup.empty()) {
        fmt::print("Each file that changed is in {}/ as it was.\n", upgrade.backup);
    }
    fmt::print("Next: `xqpack update` gives your own languages any new keys; then `xqpack check`.\n");
    return exit_fine;
}

const Registration project_commands(90, [](CLI::App& program, Invocation& invocation) {
    const auto folder = std::make_shared<std::string>();
    add_command(
        program, invocation,
        {"init", "Start a project of your own from the shipped one", "xqpack init mygame && xqpack build -C mygame"},
        [folder, &invocation] { return run_init(*folder, invocation); })
        .add_option("DIR", *folder, "A new or empty folder")
        ->required();
    add_command(program, invocation,
                {"upgrade", "Bring a project up to this xqpack, keeping your changes to its content",
                 "xqpack upgrade -C mygame"},
                [&invocation] { return run_upgrade(invocation); });
});

}  // namespace
}  // namespace xq::cli
