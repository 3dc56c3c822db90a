#include <catch2/catch.hpp>

#include "pipeline/text/check/fit.hpp"
#include "tests/pipeline/text/text_project.hpp"

using namespace xq;
using namespace xq::test;
using Catch::Contains;

namespace {

// What a language has to say about one sentence and its translation, apart from the glossary's own gaps.
Lines findings_about(const std::string& tag, const std::string& source, const std::string& translation) {
    const TextProject text(Files{{"strings/source/a.yaml", "- {box: dialogue, text: \"" + source + "\"}\n"},
                                 {"strings/" + tag + "/a.yaml", "\"" + source + "\": " + translation + "\n"}});
    auto findings = text.typeset(tag).findings;
    std::erase_if(findings.list(), [&](const Finding& finding) { return finding.source != source; });
    return kinds_of(findings);
}

Lines shown_texts(const TypesetLanguage& typeset) {
    Lines texts;
    for (const auto& string : typeset.layout.strings) {
        texts.push_back(string.wording.text);
    }
    return texts;
}

}  // namespace

TEST_CASE("a sentence is translated once, unless its context or its speaker says otherwise") {
    const TextProject text(Files{{"strings/source/a.yaml", R"(
- {text: 開始, box: label, context: title}
- {text: 開始, box: label, context: story}
- {text: 走吧, box: label, speaker: red-general}
- {text: 走吧, box: banner, speaker: red-horse}
)"},
                                 {"strings/en/other.yaml", R"(
開始: {contexts: {title: Start, story: Begin}}
走吧: {text: Go, speakers: {red-general: March}}
)"}});
    const auto english = text.typeset("en");
    CHECK(shown_texts(english) == Lines{"English", "Start", "Begin", "March", "Go"});
    CHECK(english.findings.empty());
}

TEST_CASE("a missing translation shows the fallback, laid out with the fallback's fonts") {
    const TextProject text(Files{{"strings/source/a.yaml", "- {text: 開始, box: label}\n- {text: 再見, box: label}\n"},
                                 {"strings/en/a.yaml", "開始: Start\n再見:\n舊的: Old\n"}});
    const auto french = text.typeset("fr");
    CHECK(shown_texts(french) == Lines{"Français", "Start", "再見"});
    CHECK(french.layout.strings[2].cases[0].pages[0].lines[0].width == 26);
    CHECK_FALSE(french.findings.has_errors());
    CHECK(kinds_of(text.typeset("en").findings) == Lines{"missing-translation", "stale-translation"});
}

TEST_CASE("a draft's faulty string is a warning and falls back, and its broken file is an error") {
    const TextProject text(Files{{"strings/source/a.yaml", "- {text: 開始, box: label}\n"},
                                 {"strings/en/language.yaml", "name: English\nfonts: [cubic]\ndraft: true\n"},
                                 {"strings/en/a.yaml", "開始: Far too long for a label\n"},
                                 {"strings/en/b.yaml", "broken: {x} y\n"}});
    const auto english = text.typeset("en");
    CHECK(shown_texts(english) == Lines{"English", "開始"});
    CHECK(kinds_of(english.findings) == Lines{"overflow-width"});
    CHECK_FALSE(english.findings.has_errors());
    CHECK(kinds_of(text.findings) == Lines{"syntax"});
    CHECK(text.findings.has_errors());
    CHECK(shown_texts(text.typeset("fr")) == Lines{"Français", "開始"});
}

TEST_CASE("a language with wider digits does not make its fallback's numbers overflow") {
    const TextProject text(Files{{"strings/source/a.yaml", "- {text: \"第{count}步 。\", box: label}\n"}});
    REQUIRE(spare_pixels(text.typeset("zh-Hant").layout.strings[1]) < 3);
    CHECK_FALSE(text.typeset("ru").findings.has_errors());
}

TEST_CASE("every fault of the content is found in one run, with the nearest name") {
    const TextProject text(
        Files{{"strings/source/a.yaml",
               "- {text: 一, box: lable}\n- {text: 二, box: label, speaker: red-solider}\n"
               "- {text: 三, box: label, nots: x}\n- {text: 四}\n"},
              {"strings/en/a.yaml", "一: One\n"},
              {"strings/en/b.yaml", "一: Uno\n"},
              {"strings/en/language.yaml", "name: English\nfonts: [cubik]\nfallback: fr\n"},
              {"strings/ja/language.yaml", "version: 2\nname: 日本語\nfonts: [gone.ttf]\nfallback: enn\n"}});
    Lines seen;
    for (const auto& finding : text.findings.list()) {
        seen.push_back(finding.where.file.text() + ":" + std::to_string(finding.where.line) + " " + finding.kind);
        CHECK_FALSE(finding.fix.empty());
    }
    CHECK(seen == Lines{"strings/en/b.yaml:1 duplicate-key", "strings/en/language.yaml:2 unknown-font",
                        "strings/en/language.yaml:3 fallback-cycle", "strings/ja/language.yaml:1 version",
                        "strings/ja/language.yaml:3 font", "strings/ja/language.yaml:4 unknown-language",
                        "strings/source/a.yaml:1 unknown-box", "strings/source/a.yaml:2 unknown-speaker",
                        "strings/source/a.yaml:3 unknown-field", "strings/source/a.yaml:4 missing-field"});
    CHECK_THAT(text.findings.list().at(6).fix, Contains("\"label\""));
    CHECK_THAT(text.findings.list().at(7).fix, Contains("\"red-soldier\""));
}

TEST_CASE("the source language is checked too") {
    const TextProject text(Files{{"strings/source/a.yaml", "- {text: 這一句話實在太長了, box: label}\n"}});
    const auto findings = text.typeset("zh-Hant").findings;
    REQUIRE(kinds_of(findings) == Lines{"overflow-width"});
    CHECK(findings.list()[0].where == Location{"strings/source/a.yaml", 1, 10});
}

TEST_CASE("text that fits its box but not the screen's video memory is an error") {
    TextProject text(
        Files{{"strings/source/a.yaml", "- {text: 好, box: dialogue}\n"},
              {"strings/en/a.yaml", "好: This is fine for the box, but it needs many more tiles than the Chinese.\n"}});
    text.project.boxes.screens.back().tile_budget = 20;
    CHECK(text.typeset("zh-Hant").findings.empty());
    const auto findings = text.typeset("en").findings;
    REQUIRE(kinds_of(findings) == Lines{"video-memory"});
    CHECK(findings.list()[0].where.file == "strings/en/a.yaml");
}

TEST_CASE("a translation keeps the source's placeholders and buttons") {
    CHECK(findings_about("en", "{piece}走", "Move") == Lines{"placeholder"});
    CHECK(findings_about("en", "{piece}走", "The {piece} moves {count}") == Lines{"placeholder"});
    CHECK(findings_about("en", "按<a/>", "Press it") == Lines{"markup"});
    CHECK(findings_about("en", "按<a/>", "{text: Press <a/>, was: 按下<a/>}") == Lines{"needs-review"});
}

TEST_CASE("each of the reviewer's checks fires, and can be silenced for one sentence") {
    const auto [tag, source, translation, kind] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"en", "馬來了", "Here is the knight", "glossary"},
        {"en", "你好", "你好", "untranslated"},
        {"en", "你好", "Hello  there", "spacing"},
        {"en", "你好", "Hello ", "spacing"},
        {"en", "你好", "Hello , you", "spacing"},
        {"en", "你好", "Hello (you", "brackets"},
        {"ja", "你好", "「やあ", "brackets"},
        {"zh-Hans", "你們好", "你們好", "chinese-variant"},
    }));
    CAPTURE(translation);
    CHECK(findings_about(tag, source, "\"" + translation + "\"") == Lines{kind});
    CHECK(findings_about(tag, source, "{text: \"" + translation + "\", allow: [" + kind + "]}").empty());
}

TEST_CASE("the reviewer's checks pass what is right") {
    CHECK(findings_about("en", "馬來了", "Horses!").empty());
    CHECK(findings_about("en", "馬上來", "Coming").empty());
    CHECK(findings_about("ru", "吃兵", "Бери пешку").empty());
    CHECK(findings_about("pl", "你好", "„Hallo“ ...").empty());
    CHECK(findings_about("zh-Hans", "你好，傌", "你好，傌").empty());
    const TextProject text(Files{
        {"strings/source/a.yaml", "- {text: 你们, box: label}\n- {text: 他们, box: label, allow: chinese-variant}\n"}});
    CHECK(kinds_of(text.typeset("zh-Hant").findings) == Lines{"chinese-variant"});
}

TEST_CASE("an error cannot be silenced") {
    CHECK(findings_about("en", "你好", "{text: Hi 🐴, allow: [missing-glyph]}") == Lines{"missing-glyph"});
}

TEST_CASE("the limit of strings holds whether a string or a term passes it") {
    const std::string last = GENERATE("{text: 河, box: label}", "{term: river, text: 河, box: label}");
    const TextProject text({{"strings/source/z.yaml", "- " + last + "\n"}});
    const auto kinds_with_room_for = [&](std::size_t strings) {
        auto conventions = text.project.conventions;
        conventions.limits.strings = strings;
        Cache none;
        Findings findings;
        std::ignore = load_project(yaml::parse_all(text.files, none), conventions, real_fonts(), {}, findings);
        return kinds_of(findings);
    };
    CHECK(kinds_with_room_for(text.project.script.strings.size()).empty());
    CHECK(kinds_with_room_for(text.project.script.strings.size() - 1) == Lines{"limit"});
}
