#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "pipeline/base/findings_json.hpp"
#include "pipeline/cli/command.hpp"
#include "pipeline/project/build.hpp"

namespace xq::cli {
namespace {

struct CheckOptions {
    std::string language;
    std::string format = "text";
    bool strict = false;
};

Json fitted_json(const Run& run) {
    Json all = Json::array();
    const auto& project = run.text.project;
    for (const auto& built : run.languages) {
        for (const auto& [number, fitting] : built.fitted) {
            const auto& string = project.script.strings[number];
            all.push_back({{"language", built.language->tag},
                           {"source", string.text},
                           {"context", string.context},
                           {"box", project.boxes.boxes[string.box].name},
                           {"fitting", fitting.steps()}});
        }
    }
    return all;
}

int run_check(const CheckOptions& options, const Invocation& invocation) {
    const auto run = check_project(invocation.project(), options.language);
    const auto* only = options.language.empty() ? nullptr : &run.text.project.language(options.language);
    print_font_notes(run.text.fonts);
    const auto& findings = run.findings;
    if (options.format == "json") {
        const Json report = {{"version", 1}, {"findings", findings_to_json(findings)}, {"fitted", fitted_json(run)}};
        fmt::print("{}", pretty(report));
    } else if (options.format == "sarif") {
        fmt::print("{}", pretty(findings_to_sarif(findings)));
    } else {
        print_findings(findings, run.sources(), only == nullptr);
        fmt::print("Checked {} strings in {}: {}.\n", run.text.project.script.strings.size(),
                   only != nullptr ? only->tag : counted(std::ssize(run.languages), "language"), summarise(findings));
    }
    return run.fails(options.strict) ? exit_content_errors : exit_fine;
}

const Registration check_command(20, [](CLI::App& program, Invocation& invocation) {
    const auto options = std::make_shared<CheckOptions>();
    auto& command =
        add_command(program, invocation,
                    {"check", "List what does not fit or is at fault, without building",
                     "xqpack check\nxqpack check --lang vi --strict\nxqpack check --format sarif > findings.sarif"},
                    [options, &invocation] { return run_check(*options, invocation); });
    command.add_option("--lang", options->language, "Only this language")->type_name("TAG");
    command.add_flag("--strict", options->strict, "Fail on warnings too, except in a draft language");
    command.add_option("--format", options->format, "How to print the findings")
        ->check(CLI::IsMember({"text", "json", "sarif"}));
});

}  // namespace
}  // namespace xq::cli
