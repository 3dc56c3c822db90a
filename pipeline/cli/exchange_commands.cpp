// export and import.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "pipeline/cli/text_command.hpp"
#include "pipeline/project/build.hpp"
#include "pipeline/project/export_screens.hpp"
#include "pipeline/text/load/origin.hpp"
#include "pipeline/translate/exchange/export.hpp"
#include "pipeline/translate/exchange/formats.hpp"
#include "pipeline/translate/exchange/import.hpp"

namespace xq::cli {
namespace {

struct ExchangeOptions {
    std::string language;
    std::string file;
    std::string from;
    bool todo = false;
    bool screens = false;
    bool force = false;
    bool dry_run = false;
};

const Language& translated_language(const LoadedText& text, const std::string& tag) {
    const auto& language = text.project.language(tag);
    if (language.is_source()) {
        throw CannotRun(language.tag + " is the source, and has no translations", "edit it in strings/source/");
    }
    return language;
}

exchange::Sheet read_sheet(const NamedBytes& file, const Project& project, const Language& language,
                           Findings& findings) {
    const exchange::Tags tags{language.tag, project.conventions.source_language,
                              project.conventions.reference_language};
    return findings.has_errors() ? exchange::Sheet()
                                 : exchange::read_sheet(file, exchange::format_of(file.name, true), tags, findings);
}

// A file may be replaced if importing it would change nothing.
void refuse_to_lose_work(const std::string& path, const LoadedText& text, const Language& language) {
    if (!std::filesystem::is_regular_file(path) || std::filesystem::is_empty(path)) {
        return;
    }
    Findings findings;
    const auto file = exchange::open_sheet(path, findings);
    auto sheet = read_sheet(file, text.project, language, findings);
    if (sheet.rows.empty() && findings.empty()) {
        return;
    }
    const auto* named = text.project.find_language(sheet.language);
    const auto& owner = named != nullptr && !named->is_source() ? *named : language;
    const auto plan =
        exchange::plan_import(std::move(sheet), file.name, text.project, owner, text.files.strings, findings);
    if (findings.has_errors() || !plan.changes.empty()) {
        const auto cause = findings.has_errors()
                               ? "cannot be imported as it is, and may hold someone's work"
                               : fmt::format("holds work that is not imported ({})", exchange::count_differences(plan));
        throw CannotRun(
            fmt::format("{} {}, so nothing was written", file.name, cause),
            fmt::format("run `xqpack import --lang {} {}` first, choose another name, or replace it with --force",
                        owner.tag, file.name));
    }
}

// Other faults are what the translator should see on the screens.
bool bring_screens(const ExchangeOptions& options, const LoadedText& text, exchange::Sheet& sheet) {
    auto cache = cache_beside(text.files.root);
    const auto run = run_stages(text.files.root, {.only_language = sheet.language}, cache);
    if (run.generated.findings.has_errors() || run.generated.pictures.empty()) {
        print_findings(run.findings, run.sources(), true);
        fmt::print("Nothing was written: the screens cannot be drawn. Mend that, or leave out --screens.\n");
        return false;
    }
    const std::filesystem::path file = options.file;
    const auto folder = exchange::printable(file.stem().string()) + "-screens";
    add_screens(sheet, run, folder);
    if (exchange::format_of(file, false) != exchange::Format::xlsx) {
        write_screens(sheet, file.parent_path(), folder);
        fmt::print("Wrote the screens into {}.\n", (file.parent_path() / folder).string());
    }
    return true;
}

int run_export(const ExchangeOptions& options, const LoadedText& text) {
    const auto format = exchange::format_of(options.file, false);
    const auto& language = translated_language(text, options.language);
    const auto& from = options.from.empty() ? origin_of(text.project, language) : text.project.language(options.from);
    if (&from == &language) {
        throw CannotRun(language.tag + " cannot be translated from itself",
                        "give --from another language, or leave it out");
    }
    if (!is_readable(text, {"strings/source", language.folder(), from.folder()})) {
        return exit_content_errors;
    }
    if (!options.force) {
        refuse_to_lose_work(options.file, text, language);
    }
    auto sheet = exchange::export_sheet(text.project, language, {&from, options.todo, exchange::spacing_of(format)});
    exchange::add_suggestions(sheet, text.project, language, text.files.strings);
    if (options.screens && !bring_screens(options, text, sheet)) {
        return exit_content_errors;
    }
    write_file(options.file, exchange::write_sheet(sheet, format));
    const auto words = exchange::count_words(sheet);
    fmt::print("Wrote {}: {} texts, {} of them still to translate.\nWords in {}: {} new, {} to review, {} done.\n",
               options.file, sheet.rows.size(),
               std::ranges::count(sheet.rows, exchange::Stage::untranslated, &exchange::Row::stage), from.tag,
               words.untranslated, words.to_review, words.done);
    if (std::ranges::any_of(text.findings.list(), [&](const Finding& finding) {
            return finding.kind == "needs-review" && finding.language == language.tag;
        })) {
        fmt::print(
            "Some wordings in {} have changed. Run `xqpack update` to mark their translations, and export again.\n",
            language.translated_from.text);
    }
    return exit_fine;
}

// What `check` would say of the imported texts.
void print_problems(const exchange::ImportPlan& plan, const LoadedText& before, const std::string& tag) {
    auto files = before.files;
    files.strings = edit::with_changes(std::move(files.strings), plan.changes);
    const auto after = load_text(std::move(files));
    std::set<std::string_view> imported;
    for (const auto& difference : plan.differences) {
        imported.insert(difference.source);
    }
    auto findings = build_text(after, tag).findings;
    std::erase_if(findings.list(), [&](const Finding& finding) {
        return finding.kind == "needs-review" || finding.kind == "missing-translation" ||
               !imported.contains(finding.source);
    });
    if (!findings.empty()) {
        fmt::print("\nThe imported texts have {}:\n\n", summarise(findings));
        print_findings(findings, {&after.files.strings});
    }
}

int run_import(const ExchangeOptions& options, const LoadedText& text) {
    const bool is_text = exchange::format_of(options.file, true) != exchange::Format::xlsx;
    const auto& language = translated_language(text, options.language);
    Findings findings;
    Files input = {exchange::open_sheet(options.file, findings)};
    if (!is_readable(text, {"strings/source", language.folder()})) {
        return exit_content_errors;
    }
    const auto plan = exchange::plan_import(read_sheet(input[0], text.project, language, findings), input[0].name,
                                            text.project, language, text.files.strings, findings);
    findings.sort();
    input.resize(is_text ? 1 : 0);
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
    auto& to_file = add_project_command(
        program, invocation,
        {"export", "Write a language as a spreadsheet, PO or XLIFF, for a translator's own tools",
         "xqpack export --lang fr fr.po\nxqpack export --lang fr --from en --todo --screens fr.xlsx"},
        [options](LoadedText& text) { return run_export(*options, text); });
    auto& from_file = add_project_command(program, invocation,
                                          {"import", "Merge the translations from a spreadsheet, PO or XLIFF file",
                                           "xqpack import --lang fr fr.po\nxqpack import --lang fr --dry-run fr.xlsx"},
                                          [options](LoadedText& text) { return run_import(*options, text); });
    for (auto* command : {&to_file, &from_file}) {
        command->add_option("--lang", options->language, "The language")->type_name("TAG")->required();
        command->add_option("FILE", options->file, "Its name ends in .xlsx, .po, .xlf or .csv")->required();
    }
    to_file
        .add_option("--from", options->from,
                    "The language that the translator reads (default: as before, else the source)")
        ->type_name("TAG");
    to_file.add_flag("--todo", options->todo, "Only what is new, needs review or is in conflict");
    to_file.add_flag("--screens", options->screens, "With a picture of each text's screen");
    to_file.add_flag("--force", options->force, "Replace the file even if it holds work that is not imported");
    from_file.add_flag("--dry-run", options->dry_run, "Show what would change, and write nothing");
});

}  // namespace
}  // namespace xq::cli
