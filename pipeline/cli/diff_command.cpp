#include <fmt/core.h>

#include "pipeline/cli/command.hpp"
#include "pipeline/project/build.hpp"
#include "pipeline/web/diff/diff.hpp"
#include "pipeline/web/diff/revision.hpp"

namespace xq::cli {
namespace {

struct DiffOptions {
    std::string old;
    std::string format = "text";
    std::filesystem::path out;
};

int run_diff(const DiffOptions& options, const Invocation& invocation) {
    const auto project = invocation.project();
    const TempDir scratch;
    const auto old =
        is_project(options.old) ? find_project(options.old) : copy_revision(project, options.old, scratch.path());
    // What did not change is made once, or not at all after a build.
    auto cache = cache_beside(project, scratch.path() / "cache");
    const auto after = read_version(project, cache);
    const auto before = read_version(old, cache);
    print_font_notes(after.run.text.fonts);
    const auto diff = compare_versions(options.old, before, after);
    const auto page = (options.out.empty() ? project / "out" : options.out) / "diff/index.html";
    write_file(page, diff_as_page(diff));
    fmt::print("{}", options.format == "json" ? diff_as_json(diff) : diff_as_text(diff));
    std::fflush(stdout);
    fmt::print(stderr, "Pictures: {}\n", path_as_shown(page));
    return exit_fine;
}

const Registration diff_command(42, [](CLI::App& program, Invocation& invocation) {
    const auto options = std::make_shared<DiffOptions>();
    auto& command = add_command(program, invocation,
                                {"diff", "Show what a change does to the screens, in every language",
                                 "xqpack diff main\nxqpack diff --format json ../older-copy"},
                                [options, &invocation] { return run_diff(*options, invocation); });
    command.add_option("OLD", options->old, "A git revision, or another project's folder")->required();
    command.add_option("--format", options->format, "How to print the changes")->check(CLI::IsMember({"text", "json"}));
    command.add_option("--out", options->out, "Where to write diff/index.html (default: the project's out/)")
        ->type_name("DIR");
});

}  // namespace
}  // namespace xq::cli
