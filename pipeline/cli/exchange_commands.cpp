// export and import.
#include <fmt/core.h>

#include <algorithm>

#include "pipeline/cli/text_command.hpp"
#include "pipeline/translate/exchange/export.hpp"
#include "pipeline/translate/exchange/formats.hpp"
#include "pipeline/translate/exchange/import.hpp"

namespace xq::cli {
namespace {

const Language& translated_language(const LoadedText& text, const std::string& tag) {
    const auto& language = text.project.language(tag);
    if (language.is_source()) {
        throw CannotRun(language.tag + " is the source, and has no translations", "edit it in strings/source/");
    }
    return language;
}

struct ExchangeOptions {
    std::string language;
    std::string file;
    bool dry_run = false;
};

int run_export(const ExchangeOptions& options, const LoadedText& text) {
    const auto format = exchange::format_of(options.file, false);
    const auto& language = translated_language(text, options.language);
    if (!is_readable(text, {"strings/source", language.folder()})) {
        return exit_content_errors;
    }
    const auto sheet = exchange::export_sheet(text.project, language);
    write_file(options.file, exchange::write_sheet(sheet, format));
    fmt::print("Wrote {}: {} texts, {} of them still to translate.\n", options.file, sheet.rows.size(),
               std::ranges::count(sheet.rows, "", &exchange::Row::translation));
    return exit_fine;
}

// What `check` would say of the imported texts.
void print_problems(const exchange::ImportPlan& plan, const LoadedText& before, const std::string& tag) {
    auto files = before.files;
    files.strings = edit::with_changes(std::move(files.strings), plan.changes);
    const auto after = load_text(std::move(files));
    auto findings = build_text(after, tag).findings;
    std::erase_if(findings.list(), [&](const Finding& finding) {
        return finding.kind == "needs-review" || finding.kind == "missing-translation" ||
               std::ranges::count(plan.differences, finding.source, &exchange::Difference::source) == 0;
    });
    if (!findings.empty()) {
        fmt::print("\nThe imported texts have {}:\n\n", summarise(findings));
        print_findings(findings, {&after.files.strings});
    }
}

int run_import(const ExchangeOptions& options, const LoadedText& text) {
    const auto format = exchange::format_of(options.file, true);
    const auto& language = translated_language(text, options.language);
    const auto bytes = read_file(options.file);
    if (!bytes) {
        throw CannotRun("cannot read " + options.file, "give the path of the translated file");
    }
    if (!is_readable(text, {"strings/source", language.folder()})) {
        return exit_content_errors;
    }
    Findings findings;
    const Files input = {{options.file, *bytes}};
    const auto sheet = exchange::read_sheet(input.front(), format, language.tag, findings);
    const auto plan = exchange::plan_import(sheet, options.file, text.project, language, text.files.strings, findings);
    findings.sort();
    print_findings(findings, {&input});
    if (findings.has_errors()) {
        fmt::print("Nothing was imported: {}.\n", summarise(findings));
        return exit_content_errors;
    }
    if (!options.dry_run) {
        edit::save(text.files.root, plan.changes);
    }
    fmt::print("{}{} into {}: {}.\n", exchange::list_differences(plan),
               options.dry_run ? "This was a dry run. It would import" : "Imported", language.tag,
               exchange::count_differences(plan));
    if (!plan.differences.empty()) {
        print_problems(plan, text, language.tag);
    }
    return exit_fine;
}

const Registration exchange_commands(52, [](CLI::App& program, Invocation& invocation) {
    const auto options = std::make_shared<ExchangeOptions>();
    auto& to_file = add_project_command(program, invocation,
                                        {"export", "Write a language as PO, XLIFF or CSV, for a translator's own tools",
                                         "xqpack export --lang fr fr.po\nxqpack export --lang fr fr.csv"},
                                        [options](LoadedText& text) { return run_export(*options, text); });
    auto& from_file = add_project_command(program, invocation,
                                          {"import", "Take the translations from a PO, XLIFF or CSV file",
                                           "xqpack import --lang fr fr.po\nxqpack import --lang fr --dry-run fr.csv"},
                                          [options](LoadedText& text) { return run_import(*options, text); });
    for (auto* command : {&to_file, &from_file}) {
        command->add_option("--lang", options->language, "The language")->type_name("TAG")->required();
        command->add_option("FILE", options->file, "Its name ends in .po, .xlf or .csv")->required();
    }
    from_file.add_flag("--dry-run", options->dry_run, "Show what would change, and write nothing");
});

}  // namespace
}  // namespace xq::cli
