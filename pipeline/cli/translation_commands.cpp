// lang, update, export and import. They share a file because each file that uses CLI11 is slow to compile.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "pipeline/cli/command.hpp"
#include "pipeline/cli/language_table.hpp"
#include "pipeline/translate/exchange/export.hpp"
#include "pipeline/translate/exchange/formats.hpp"
#include "pipeline/translate/exchange/import.hpp"
#include "pipeline/translate/lang/new_language.hpp"
#include "pipeline/translate/update.hpp"

namespace xq::cli {
namespace {

// A sentence that could not be read would seem gone, and a translation missing. `folders` are those that the command
// depends on. Errors in a draft's files are only warnings, but stand in the way just as much.
bool is_readable(const LoadedText& text, const std::vector<std::string>& folders) {
    const std::set<std::string_view> unreadable = {"syntax", "encoding", "duplicate-key", "limit", "unreadable"};
    Findings faults;
    for (auto finding : text.findings.list()) {
        const auto holds_it = [&](const std::string& folder) { return finding.where.file.starts_with(folder + "/"); };
        const bool is_fault =
            finding.language.empty() ? finding.severity == Severity::error : unreadable.contains(finding.kind);
        if (is_fault && std::ranges::any_of(folders, holds_it)) {
            finding.severity = Severity::error;
            faults.add(std::move(finding));
        }
    }
    if (!faults.empty()) {
        faults.sort();
        print_findings(faults, {&text.files.strings, &text.files.fonts});
        fmt::print("Nothing was written: {}.\n", summarise(faults));
    }
    return faults.empty();
}

const Language& translated_language(const LoadedText& text, const std::string& tag) {
    const auto& language = text.project.language(tag);
    if (language.is_source()) {
        throw CannotRun(language.tag + " is the source, and has no translations", "edit it in strings/source/");
    }
    return language;
}

int run_lang_add(const workbench::LanguageRequest& request, LoadedText& text) {
    if (!is_readable(text, {"strings/source", "fonts"})) {
        return exit_content_errors;
    }
    const auto language = workbench::plan_language(request, text.files.root, text.project, text.fonts);
    edit::save(text.files.root, language.changes);
    fmt::print("{}", language.summary);
    return exit_fine;
}

int run_lang_list(const LoadedText& text) {
    const auto built = build_text(text);
    fmt::print("{}", language_table(built));
    if (built.findings.has_errors()) {
        fmt::print("There are errors, which `xqpack check` lists.\n");
    }
    return status_of(built.findings);
}

int run_update(bool dry_run, const LoadedText& text) {
    if (!is_readable(text, {"strings"})) {
        return exit_content_errors;
    }
    const auto plan = workbench::plan_update(text.project, text.files.strings);
    if (plan.changes.empty()) {
        fmt::print("Every language is in step with the source; nothing to change.\n");
        return exit_fine;
    }
    if (!dry_run) {
        edit::save(text.files.root, plan.changes);
    }
    fmt::print("{}{}:\n", workbench::describe(plan.steps), dry_run ? "This was a dry run. It would write" : "Wrote");
    for (const auto& change : plan.changes) {
        fmt::print("  {}\n", change.name);
    }
    return exit_fine;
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

CLI::App& add_project_command(CLI::App& parent, Invocation& invocation, const CommandHelp& help,
                              const std::function<int(LoadedText&)>& run) {
    return add_command(parent, invocation, help, [&invocation, run] {
        auto text = load_text(read_text_files(invocation.project()));
        print_font_notes(text.fonts);
        return run(text);
    });
}

const Registration lang_command(50, [](CLI::App& program, Invocation& invocation) {
    auto& lang =
        add_command(program, invocation,
                    {"lang", "Start a language, or show each one's progress", "xqpack lang add fr\nxqpack lang list"},
                    [&invocation] { return invocation.status; });
    lang.require_subcommand(1);
    const auto request = std::make_shared<workbench::LanguageRequest>();
    auto& add = add_project_command(lang, invocation,
                                    {"add", "Start a language, with every sentence ready to translate",
                                     "xqpack lang add fr --fallback en\nxqpack lang add th --font unifont.otf"},
                                    [request](LoadedText& text) { return run_lang_add(*request, text); });
    add.add_option("TAG", request->tag, "The language, such as fr or pt-BR")->required();
    auto* font = add.add_option("--font", request->font, "A .ttf or .otf font for it, which is copied into fonts/");
    font->type_name("FILE");
    add.add_option("--font-size", request->font_size, "In pixels (default: a pixel font's own size, else 12)")
        ->check(CLI::Range(min_font_size, max_font_size))
        ->needs(font);
    add.add_option("--fallback", request->fallback, "What shows where it is not translated (default: the source)")
        ->type_name("TAG");
    add_project_command(lang, invocation, {"list", "Show each language's progress and bank use", "xqpack lang list"},
                        run_lang_list);
});

const Registration update_command(51, [](CLI::App& program, Invocation& invocation) {
    const auto dry_run = std::make_shared<bool>();
    add_project_command(
        program, invocation,
        {"update", "Bring every language in step with an edited source", "xqpack update --dry-run\nxqpack update"},
        [dry_run](LoadedText& text) { return run_update(*dry_run, text); })
        .add_flag("--dry-run", *dry_run, "Show the plan, and write nothing");
});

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
