#include <catch2/catch.hpp>
#include <random>

#include "pipeline/project/built_language.hpp"
#include "tests/pipeline/text/text_project.hpp"

using namespace xq;
using namespace xq::test;

namespace {

const std::string sentence = "{piece}走了{count}步，按<a/>。";

// A file that ends in one of several ways.
struct Variable {
    std::string file;
    std::string before;
    Lines choices;
};

const std::vector<Variable> variables = {
    {"strings/source/a.yaml",
     "- {text: \"" + sentence + "\", box: dialogue}\n- {text: 開始, box: banner}\n- {text: ",
     {"過河, box: label}", "過河, box: banner}", "渡河, box: label}", "過河, box: label, allow: [spacing]}"}},
    {"strings/source/glossary.yaml",
     "- {term: horse, text: 馬}\n- {term: soldier, text: 兵}\n- {argument: piece, values: [horse, soldier]}\n",
     {"- {argument: count, range: [0, 999]}", "- {argument: count, range: [1, 20]}"}},
    {"strings/en/a.yaml",
     "\"" + sentence + "\": \"The {piece} made {count} long moves. Now press <a/> to go on with it.\"\n過河: ",
     {"Cross", "<em>Cross</em>", "Cross <a/>", "Cross <b/>", "Cr  oss", "Much too long to fit", "\"\U0001F600\""}},
    {"strings/en/glossary.yaml", "", {"馬: horse", "馬: knight", "\n\n馬: knight"}},
    {"strings/fr/a.yaml",
     "開始: ",
     {"Anticonstitutionnellement", "Début", "\"\"", "{text: Anticonstitutionnellement, short: Anti}"}},
    {"strings/fr/language.yaml",
     "name: Français\nfonts: [galmuri, cubic]\n",
     {"fallback: en", "fallback: ar", "fallback: en\ndraft: true", "fallback: zh-Hant",
      "hyphenation: /usr/share/hyphen/hyph_fr.dic", "hyphenation: /usr/share/hyphen/hyph_pl_PL.dic",
      "narrow-fonts: [galmuri-condensed]", "narrow-fonts: [cubic]", "boxes: {banner: {size: [200, 38]}}",
      "boxes: {banner: {fonts: galmuri-condensed}}"}},
    {"strings/ar/a.yaml", "\"" + sentence + "\": ", {"\"{piece} النهر {count} <a/>\"", "\"<a/> {count} لا {piece}\""}},
    {"strings/en/language.yaml",
     "name: English\n",
     {"fonts: [cubic]", "fonts: [galmuri]", "fonts: [{font: cubic, offset: 1}]",
      "fonts: [{font: galmuri, only: C}, cubic]", "fonts: [cubic]\nascent: 13\nline-height: 16",
      "fonts: [cubic]\ndescent: 30\nline-height: 16", "fonts: [cubic]\nline-height: 15",
      "fonts: [cubic]\ndirection: rtl"}},
    {"strings/pl/a.yaml", "開始: ", {"Początek-początek-raz"}},
    {"strings/pl/language.yaml",
     "name: Polski\nfonts: [{font: galmuri, only: ",
     {"ąP}, cubic]", "ąk}, cubic]", "ąP}, cubic]\nrepeat-hyphen: true"}},
    {"strings/ko/a.yaml", "開始: ", {"장기 놀이를 시작해 볼까요"}},
    {"strings/ko/language.yaml", "name: 한국어\nfonts: [galmuri, cubic]\n", {"", "breaking: standard"}},
    {"strings/boxes.yaml",
     "inks: {paper: {paper: \"#ffffff\", plain: \"#000000\", emphasis: \"#ff0000\", icon: \"#0000ff\"}}\n"
     "screens: {one: {boxes: {language-name: [0, 0], label: [0, 24], banner: [0, 48], dialogue: [0, 96]}}}\n"
     "boxes:\n  language-name: {size: [120, 19]}\n  label: {size: [64, 19]}\n  banner: {size: [96, 38]}\n  dialogue: ",
     {"{size: [176, 38], pages: true}", "{size: [120, 38], pages: true}", "{size: [176, 57], pages: true}",
      "{size: [176, 38]}", "{size: [176, 38], pages: true, align: end}",
      "{size: [176, 38], pages: true, valign: middle}", "{size: [176, 38], pages: true, lines: 1}"}},
};

TextProject project_with(const std::vector<std::size_t>& chosen) {
    Files files;
    for (std::size_t i = 0; i < variables.size(); ++i) {
        const auto& [file, before, choices] = variables[i];
        files.push_back({file, before + choices[chosen[i]] + "\n"});
    }
    return TextProject(files);
}

auto analysed(const TextProject& text, const std::string& tag, Cache& cache) {
    const auto made = build_language({text.files, text.project, real_fonts(), ReportParts::with},
                                     *text.project.find_language(tag), cache);
    const auto& [total, translated, needs_review] = made.progress;
    return std::tuple(made.packed.text_bank, made.packed.font_bank, made.packed.glyph_count, made.report_part,
                      made.findings.list(), total, translated, needs_review);
}

void check_against_cold(const std::vector<std::size_t>& chosen, Cache& cache) {
    const auto text = project_with(chosen);
    CAPTURE(chosen);
    REQUIRE(kinds_of(text.findings).empty());
    Cache none;
    for (const std::string tag : {"zh-Hant", "en", "fr", "pl", "ko", "ar"}) {
        CAPTURE(tag);
        REQUIRE((analysed(text, tag, cache) == analysed(text, tag, none)));
    }
}

std::map<std::string, std::filesystem::file_time_type> entries_of(const TempDir& folder) {
    std::map<std::string, std::filesystem::file_time_type> entries;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
        entries[entry.path().filename()] = entry.last_write_time();
    }
    return entries;
}

}  // namespace

TEST_CASE("after any one edit, the cache gives the banks, findings and report of a cold run") {
    const TempDir folder;
    Cache cache(folder.path());
    const std::vector<std::size_t> chosen(variables.size());
    for (std::size_t i = 0; i < variables.size(); ++i) {
        for (std::size_t choice = 1; choice < variables[i].choices.size(); ++choice) {
            check_against_cold(chosen, cache);
            auto edited = chosen;
            edited[i] = choice;
            check_against_cold(edited, cache);
        }
    }
}

TEST_CASE("and so it does through a long run of random edits, in which it does not grow") {
    const TempDir folder;
    Cache cache(folder.path());
    std::mt19937 random(2);
    std::vector<std::size_t> chosen(variables.size());
    check_against_cold(chosen, cache);
    const auto entries = entries_of(folder).size();
    for (int edit = 0; edit < 80; ++edit) {
        const auto which = random() % variables.size();
        chosen[which] = random() % variables[which].choices.size();
        check_against_cold(chosen, cache);
    }
    CHECK(entries_of(folder).size() == entries);
}

TEST_CASE("an edit to one language leaves the entries of those that do not fall back on it alone") {
    const TempDir folder;
    Cache cache(folder.path());
    const auto rewritten_by = [&](const std::string& file, const std::string& bytes) {
        std::ignore = analysed(TextProject(), "fr", cache);
        for (const auto& [name, written] : entries_of(folder)) {
            std::filesystem::last_write_time(folder.path() / name, written - std::chrono::hours(1));
        }
        const auto before = entries_of(folder);
        std::ignore = analysed(TextProject({{file, bytes}}), "fr", cache);
        return entries_of(folder) != before;
    };
    CHECK_FALSE(rewritten_by("strings/ko/glossary.yaml", "馬: 말\n"));
    CHECK(rewritten_by("strings/en/glossary.yaml", "馬: knight\n"));
}

TEST_CASE("a text that stays as it is gets the warning that an edit elsewhere brings") {
    const auto [kind, file, before, after] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"glossary", "strings/en/glossary.yaml", "馬: horse", "馬: knight"},
        {"glossary", "strings/en/glossary.yaml", "馬: {text: knight, forms: {old: horse}}",
         "馬: {text: knight, forms: {old: steed}}"},
        {"glossary", "strings/source/b.yaml", "- {term: ride, text: 騎, except: [騎馬]}", "- {term: ride, text: 騎}"},
        {"gender", "strings/en/glossary.yaml", "馬: {text: horse, gender: feminine}", "馬: horse"},
        {"spelling", "strings/en/language.yaml", "name: English\nfonts: [cubic]\nwords: [Qwrt]",
         "name: English\nfonts: [cubic]"},
    }));
    CAPTURE(after);
    const TempDir folder;
    Cache cache(folder.path());
    const auto warns = [&, &kind = kind, &file = file](const std::string& bytes) {
        Files files = {
            {"strings/source/a.yaml", "- {text: 騎馬, box: dialogue}\n- {text: \"走{piece}\", box: dialogue}\n"},
            {"strings/en/a.yaml",
             "騎馬: Qwrt has a horse\n\"走{piece}\": \"{piece, select, feminine {Her} other {His}} {piece}\"\n"},
            {"strings/en/glossary.yaml", "馬: horse\n"},
            {"strings/en/b.yaml", "騎: ride\n兵: {text: soldier, gender: neuter}\n"}};
        std::erase_if(files, [&](const NamedBytes& one) { return one.name == file; });
        files.push_back({file, bytes + "\n"});
        const TextProject text(files);
        const auto built = build_language({text.files, text.project, real_fonts(), ReportParts::without},
                                          text.project.language("en"), cache);
        return std::ranges::count(kinds_of(built.findings), kind) > 0;
    };
    CHECK_FALSE(warns(before));
    CHECK(warns(after));
    CHECK_FALSE(warns(before));
}

TEST_CASE("only an edited text is laid out anew") {
    const TempDir folder;
    Cache cache(folder.path());
    // A new layout points to the font's own glyphs, and a kept one to the cache's copies.
    const auto laid_out_anew = [&](const std::string& second) {
        const TextProject text(
            {{"strings/source/a.yaml", "- {text: 馬, box: label}\n- {text: 馬" + second + ", box: label}\n"}});
        const auto& language = text.project.languages.front();
        const auto* own = text.lay(language.tag, "馬").string.cases[0].pages[0].lines[0].glyphs[0].shape.glyph;
        LayoutCache layouts(cache, real_fonts(), language.tag);
        const auto strings = typeset_language(text.project, real_fonts(), language, &layouts).layout.strings;
        layouts.save();
        const auto is_new = [&](int number) {
            return strings[number].cases[0].pages[0].lines[0].glyphs[0].shape.glyph == own;
        };
        return std::pair(is_new(1), is_new(2));
    };
    CHECK(laid_out_anew("一") == std::pair(true, true));
    CHECK(laid_out_anew("一") == std::pair(false, false));
    CHECK(laid_out_anew("二") == std::pair(false, true));
}
