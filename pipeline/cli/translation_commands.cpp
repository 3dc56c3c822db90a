// lang and update. They share a file because each file that uses CLI11 is slow to compile.
#include <fmt/core.h>

#include "pipeline/cli/language_table.hpp"
#include "pipeline/cli/text_command.hpp"
#include "pipeline/translate/lang/added_fitting.hpp"
#include "pipeline/translate/lang/new_language.hpp"
#include "pipeline/translate/update.hpp"

namespace xq::cli {
namespace {

int run_lang_add(const workbench::LanguageRequest& request, LoadedText& text) {
    if (!is_readable(text, {"strings/source", "fonts"})) {
        return exit_content_errors;
    }
    const auto language = workbench::plan_language(request, text.files.root, text.project, text.fonts);
    edit::save(text.files.root, language.changes);
    fmt::print("{}", language.summary);
    return exit_fine;
}

int run_lang_fit(const std::string& tag, LoadedText& text) {
    if (!is_readable(text, {"fonts"})) {
        return exit_content_errors;
    }
    const auto plan = workbench::plan_fitting(text.project.language(tag), text.files.root, text.fonts);
    edit::save(text.files.root, plan.changes);
    fmt::print("{}", plan.summary);
    return exit_fine;
}

int run_lang_list(const LoadedText& text) {
    const auto built = build_text(text);
    fmt::print("{}", language_table(text.project, built));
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

const Registration lang_command(50, [](CLI::App& program, Invocation& invocation) {
    auto& lang =
        add_command(program, invocation,
                    {"lang", "Start a language, or show each one's progress", "xqpack lang add fr\nxqpack lang list"},
                    [&invocation] { return invocation.status; });
    lang.require_subcommand(1);
    const auto request = std::make_shared<workbench::LanguageRequest>();
    auto& add = add_project_command(lang, invocation,
                                    {"add", "Start a language, with every sentence ready to translate",
                                     "xqpack lang add fr --fallback en\nxqpack lang add th --font MyThai.ttf"},
                                    [request](LoadedText& text) { return run_lang_add(*request, text); });
    add.add_option("TAG", request->tag, "The language, such as fr or pt-BR")->required();
    auto* font =
        add.add_option("--font", request->font, "A TTF, OTF, BDF, PCF or OTB font or a PNG sheet, to copy into fonts/");
    font->type_name("FILE");
    add.add_option("--font-size", request->font_size, "In pixels (default: the best for its letters and the boxes)")
        ->check(CLI::Range(min_font_size, max_font_size))
        ->needs(font);
    add.add_option("--fallback", request->fallback, "What shows where it is not translated (default: the source)")
        ->type_name("TAG");
    const auto tag = std::make_shared<std::string>();
    add_project_command(
        lang, invocation,
        {"fit", "Give a language the hyphenation and the narrow font that it lacks", "xqpack lang fit en"},
        [tag](LoadedText& text) { return run_lang_fit(*tag, text); })
        .add_option("TAG", *tag, "The language")
        ->required();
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

}  // namespace
}  // namespace xq::cli
