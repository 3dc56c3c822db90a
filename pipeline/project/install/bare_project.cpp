#include "pipeline/project/install/bare_project.hpp"

#include <fmt/core.h>

#include <regex>

#include "pipeline/project/install/bare_texts.hpp"
#include "pipeline/project/install/runtime.hpp"
#include "pipeline/project/install/template.hpp"
#include "pipeline/project/loaded_text.hpp"
#include "pipeline/translate/lang/locale_facts.hpp"
#include "pipeline/translate/lang/new_language.hpp"

namespace xq {
namespace {

void put_files(Files more, Files& files) {
    std::erase_if(files, [&](const NamedBytes& file) { return find_file(more, file.name) != nullptr; });
    std::ranges::move(more, std::back_inserter(files));
}

// What `lang add` has to say between its first paragraph and its last, with advice that suits a source language.
std::string font_remarks(const std::string& summary) {
    const auto start = summary.find("\n\n") + 2;
    const auto middle = summary.substr(start, summary.rfind("\nNext:") + 1 - start);
    return std::regex_replace(middle, std::regex(R"(  A text that uses one.*\n.*\n)"),
                              "  To supply a font, start again with --font FILE.\n");
}

// Fonts and settings are chosen as `lang add` would in a project that has the same boxes.
void set_up_source(const std::string& tag, const BareRequest& request, const BareTexts& texts,
                   PlannedProject& planned) {
    const TempDir scratch;
    const std::string other = texts.nearest_language(tag) == "en" ? "ja" : "en";
    auto files = planned.files;
    put_files({{identity_file, write_new_identity("", other)},
               {"strings/" + other + "/language.yaml", texts.settings(other)}},
              files);
    for (const auto& file : files) {
        write_file(scratch.path() / file.name, file.bytes);
    }
    auto text = load_text(read_text_files(scratch.path()));
    if (!text.fonts.is_whole()) {
        text.findings.sort();
        throw CannotRun(text.findings.list().at(0).message, text.findings.list().at(0).fix);
    }
    const auto language = workbench::plan_language({tag, request.font}, scratch.path(), text.project, text.fonts);
    const std::regex only_for_translations(R"(#.*\n(draft|# fallback):.*\n)");
    for (const auto& [name, before, bytes] : language.changes) {
        if (name.ends_with("/language.yaml")) {
            put_files({{name, std::regex_replace(bytes, only_for_translations, "")}}, planned.files);
        } else if (!name.starts_with("strings/")) {
            put_files({{name, bytes}}, planned.files);
        }
    }
    planned.remarks += font_remarks(language.summary);
}

}  // namespace

PlannedProject plan_bare_project(const std::filesystem::path& shipped, const std::filesystem::path& folder,
                                 const BareRequest& request) {
    const auto facts = workbench::look_up_locale(request.source);
    const BareTexts texts(shipped);
    const auto nearest = texts.nearest_language(facts.tag);
    const auto written_in = nearest.empty() ? "en" : nearest;

    PlannedProject planned{read_trees(shipped, {".vscode"})};
    put_files(read_trees(shipped, {"fonts"}), planned.files);
    put_files(read_trees(bare_template(shipped) / "project", {"art", "engine", "fonts", "mml", "strings"}),
              planned.files);
    put_files(make_runtime(shipped), planned.files);
    put_files(texts.source(written_in), planned.files);
    if (nearest.empty() || !request.font.empty()) {
        set_up_source(facts.tag, request, texts, planned);
    } else {
        put_files({{"strings/" + facts.tag + "/language.yaml", texts.settings(nearest)}}, planned.files);
    }
    if (nearest.empty()) {
        planned.remarks +=
            fmt::format("The texts in strings/source/ are in English, for you to write in {}.\n", facts.english_name);
    }

    // A second language, so that the title has one to switch to.
    const std::string second = written_in == "en" ? "ja" : "en";
    put_files(texts.translation(written_in, second), planned.files);
    const auto name = (std::filesystem::absolute(folder) / "").lexically_normal().parent_path().filename();
    put_files({{"strings/" + second + "/language.yaml", texts.settings(second)},
               {identity_file, write_new_identity(name.string(), facts.tag)}},
              planned.files);
    return planned;
}

}  // namespace xq
