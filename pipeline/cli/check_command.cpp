#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "pipeline/cli/command.hpp"
#include "pipeline/diagnostics/json.hpp"

namespace xq::cli {
namespace {

struct CheckOptions {
    std::string language;
    std::string format = "text";
    bool strict = false;
};

int run_check(const CheckOptions& options, Invocation& invocation) {
    // A check writes nothing into the project, so what it keeps of the art and the music goes into the user's cache.
    Cache cache(user_cache_dir() / "check");
    const auto made = std::make_shared<Analysis>(read_project_files(invocation.project()), cache);
    invocation.left_behind = made;
    auto& analysis = *made;
    const auto* only = options.language.empty() ? nullptr : &analysis.language(options.language);
    analysis.run_all_stages(cache, ReportParts::without, only);
    cache.drop_unused();
    print_font_notes(analysis);
    const auto& findings = analysis.findings;
    if (options.format == "json") {
        Json report;
        report["version"] = 1;
        report["findings"] = findings_to_json(findings);
        fmt::print("{}", pretty(report));
    } else if (options.format == "sarif") {
        fmt::print("{}", pretty(findings_to_sarif(findings)));
    } else {
        print_findings(findings, analysis.files, only == nullptr);
        fmt::print("Checked {} strings in {}: {}.\n", analysis.project.script.strings.size(),
                   only != nullptr ? only->tag : fmt::format("{} languages", analysis.languages.size()),
                   summarise(findings));
    }
    return status_of(findings, options.strict);
}

const Registration check_command(20, [](CLI::App& program, Invocation& invocation) {
    const auto options = std::make_shared<CheckOptions>();
    auto& command =
        add_command(program, invocation,
                    {"check", "List what does not fit or is at fault, without building",
                     "xqpack check\nxqpack check --lang vi --strict\nxqpack check --format sarif > findings.sarif"},
                    [options, &invocation] { return run_check(*options, invocation); });
    command.add_option("--lang", options->language, "Only this language")->type_name("TAG");
    command.add_flag("--strict", options->strict, "Fail on warnings too");
    command.add_option("--format", options->format, "How to print the findings")
        ->check(CLI::IsMember({"text", "json", "sarif"}));
});

}  // namespace
}  // namespace xq::cli
