#include "tests/pipeline/text/text_project.hpp"

#include <algorithm>

#include "pipeline/game/content/content.hpp"
#include "pipeline/game/conventions.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/project/more_languages.hpp"

namespace xq::test {
namespace {

Files standard_files() {
    Files files = {
        {"strings/boxes.yaml", R"(
inks:
  paper: {paper: "#ffffff", plain: "#000000", emphasis: "#ff0000", icon: "#0000ff"}
boxes:
  language-name: {size: [120, 19]}
  label: {size: [64, 19]}
  banner: {size: [96, 38], valign: middle, align: center}
  dialogue: {size: [176, 57], pages: true}
screens:
  title: {boxes: {language-name: [8, 8], label: [8, 40], banner: [8, 80]}}
  talk: {boxes: {dialogue: [8, 8]}}
)"},
        {"strings/source/glossary.yaml", R"(
- {term: horse, text: 馬, except: [馬上]}
- {term: soldier, text: 兵}
- {argument: piece, values: [horse, soldier]}
- {argument: count, range: [0, 999]}
)"},
        {"strings/en/glossary.yaml", "馬: horse\n兵: soldier\n"},
        {"strings/ko/glossary.yaml", "馬: 마\n兵: 병\n"},
        {"strings/ru/glossary.yaml",
         "馬: {text: конь, gender: masculine, forms: {accusative: коня}}\n"
         "兵: {text: пешка, gender: feminine, forms: {accusative: пешку}}\n"},
    };
    for (const std::string tag : {"zh-Hant", "zh-Hans", "en", "ja", "ko", "vi"}) {
        const auto name = "strings/" + tag + "/language.yaml";
        files.push_back({name, read_file(source_dir() / name).value()});
    }
    std::ranges::copy(more_languages(), std::back_inserter(files));
    return files;
}

}  // namespace

FontLibrary& real_fonts() {
    static Findings findings;
    static FontLibrary fonts(source_dir(), read_folder(source_dir(), "fonts", {".yaml"}, findings), findings);
    return fonts;
}

Lines Laid::lines() const {
    Lines lines;
    for (const auto& page : string.cases.at(0).pages) {
        if (!lines.empty()) {
            lines.emplace_back("/");
        }
        std::ranges::transform(page.lines, std::back_inserter(lines), &Line::text);
    }
    return lines;
}

Lines Laid::cases() const {
    Lines lines;
    for (const auto& in_case : string.cases) {
        lines.push_back(in_case.pages[0].lines[0].text);
    }
    return lines;
}

Lines Laid::kinds() const {
    return kinds_of(findings);
}

Lines kinds_of(const Findings& findings) {
    Lines kinds;
    std::ranges::transform(findings.list(), std::back_inserter(kinds), &Finding::kind);
    return kinds;
}

TextProject::TextProject(const Files& added) : files(standard_files()) {
    std::erase_if(files, [&](const NamedBytes& file) { return find_file(added, file.name) != nullptr; });
    files.insert(files.end(), added.begin(), added.end());
    std::ranges::sort(files, {}, &NamedBytes::name);
    Cache no_cache;
    project =
        load_project(yaml::parse_all(files, no_cache), game_conventions(), real_fonts(), Content().readers(), findings);
    findings.sort();
}

Laid TextProject::lay(const std::string& tag, const std::string& text, const Box& box) const {
    Laid laid;
    laid.string = Typesetter(project, real_fonts(), *project.find_language(tag))
                      .set({text, {"t", 1, 1}}, nullptr, box, laid.findings);
    return laid;
}

Laid TextProject::lay(const std::string& tag, const std::string& text, int width) const {
    return lay(tag, text, {.width = width, .height = any_height});
}

const Box& TextProject::box(const std::string& name) const {
    return *std::ranges::find(project.boxes.boxes, name, &Box::name);
}

TypesetLanguage TextProject::typeset(const std::string& tag) const {
    auto result = typeset_language(project, real_fonts(), *project.find_language(tag));
    result.findings.sort();
    return result;
}

}  // namespace xq::test
