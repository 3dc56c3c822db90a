#include <catch2/catch.hpp>

#include "pipeline/base/hash.hpp"
#include "pipeline/base/image.hpp"
#include "pipeline/translate/edit/dictionary_editor.hpp"
#include "tests/pipeline/translate/exchange_support.hpp"

namespace xq::test {
namespace {

using Catch::Contains;

void add_short_wordings(const SmallProject& project) {
    project.replace(english_game, "紅方勝: Red wins", "紅方勝:\n  text: Red wins\n  short: Red!");
    project.replace(english_game, "story: Begin}", "story: Begin}\n  shorts: {story: Go}");
}

}  // namespace

TEST_CASE("a new language gets its patterns, pinned, its habits and the narrow font", "[fitting]") {
    const SmallProject project;
    const auto [tag, patterns, repeats, narrow] = GENERATE(table<std::string, std::string, bool, bool>({
        {"de-AT", "hyph_de_DE.dic", false, true},
        {"pl", "hyph_pl_PL.dic", true, true},
        {"sr-Latn", "hyph_sr-Latn_RS.dic", true, true},
        {"el", "hyph_el_GR.dic", false, false},
        {"fi", "", false, true},
        {"ja", "", false, false},
    }));
    CAPTURE(tag);
    project.must_run({"lang", "add", tag});
    const auto settings = project.read("strings/" + tag + "/language.yaml");
    CHECK(Contains("repeat-hyphen: true").match(settings) == repeats);
    CHECK(Contains("galmuri-condensed").match(settings) == narrow);
    if (patterns.empty()) {
        CHECK_THAT(settings, !Contains("hyphenation"));
    } else {
        CHECK_THAT(settings, Contains("file: " + patterns) && Contains(sha256(project.read("fonts/" + patterns))));
    }
    project.must_run({"check"});
}

TEST_CASE("lang fit gives an older language what lang add gives a new one, and keeps its file", "[fitting]") {
    const SmallProject project;
    const std::string name = "strings/pl/language.yaml";
    const std::string old = GENERATE("# Mój\nname: Polski\nfonts: [galmuri]  # ł\n", "name: Polski\r\nfonts: galmuri",
                                     "{name: Polski, fonts: galmuri}\n");
    project.write(name, old);
    const auto lay = [&](const std::string& lines, const std::string& text) {
        return project.run({"layout", "--lang", "pl", "--width", "64", "--lines", lines, text}).out;
    };
    CHECK_THAT(lay("1", "nieprzyjaciel"), Contains("xqpack lang fit pl"));
    CHECK_THAT(project.must_run({"lang", "fit", "pl"}), Contains("Added hyphenation, repeat-hyphen, narrow-fonts"));
    const auto fitted = project.read(name);
    CHECK_THAT(fitted, Catch::StartsWith(old.substr(0, old.find('}'))) &&
                           Contains(sha256(project.read("fonts/hyph_pl_PL.dic"))));
    CHECK_THAT(lay("1", "nieprzyjaciel"), Contains("fitting: narrow"));
    CHECK_THAT(lay("2", "nieprzyjaciel"), Contains("fitting: hyphenation"));
    CHECK_THAT(lay("2", "czarno-czerwony"), Contains("czarno-\n") && Contains("| -czerwony"));
    CHECK_THAT(project.must_run({"lang", "fit", "pl"}), Contains("nothing to add"));
    CHECK(project.read(name) == fitted);
}

TEST_CASE("lang fit leaves alone what a language has switched off, or cannot use", "[fitting]") {
    const SmallProject project;
    project.write("strings/pl/language.yaml", "name: Polski\nfonts: galmuri\nhyphenation:\nrepeat-hyphen: false\n");
    CHECK_THAT(project.must_run({"lang", "fit", "pl"}), Contains("Added narrow-fonts to"));
    CHECK_FALSE(std::filesystem::exists(project.root() / "fonts/hyph_pl_PL.dic"));
    CHECK_THAT(project.must_run({"lang", "fit", "zh-Hant"}), Contains("nothing to add"));
    project.write("strings/pl/language.yaml", "name: Polski\nfonts: lost.ttf\n");
    CHECK(project.run({"lang", "fit", "pl"}).status == 2);
}

TEST_CASE("layout says what made a text fit", "[fitting]") {
    const SmallProject project;
    project.must_run({"lang", "add", "de"});
    CHECK_THAT(project.must_run({"layout", "--lang", "de", "--width", "80", "Textgeschwindigkeit"}),
               Contains("Textgeschwin-\n") && Contains("fitting: hyphenation\n"));
    CHECK_THAT(project.must_run({"layout", "--lang", "de", "--width", "40", "--lines", "1", "--format", "json",
                                 "--short", "Tempo", "Textgeschwindigkeit"}),
               Contains("\"Tempo\"") && Contains("\"short\""));
}

TEST_CASE("lang add takes a bitmap font at its own size, and a sheet with its list", "[fitting]") {
    const SmallProject project;
    CHECK_THAT(project.must_run({"lang", "add", "ru", "--font", "/usr/share/fonts/X11/misc/ter-u14n_koi8-r.pcf.gz"}),
               Contains("ter-u14n_koi8-r.pcf.gz at 14 px"));
    Image sheet(8, 8);
    sheet.at(1, 5) = sheet.at(2, 5) = {0, 0, 0, 255};
    project.write("mine.png", encode_png(sheet));
    CHECK_THAT(project.run({"lang", "add", "mt", "--font", "mine.png"}).out, Contains("mine.txt: the list of"));
    project.write("mine.txt", "ħ\n");
    project.must_run({"lang", "add", "mt", "--font", "mine.png"});
    CHECK(project.read("fonts/mine.txt") == "ħ\n");
    CHECK_THAT(project.must_run({"layout", "--lang", "mt", "--width", "80", "ħħħ"}), Contains(" 9 px | ħħħ"));
    project.must_run({"check"});
}

TEST_CASE("short wordings go out, come back, and conflict like any other", "[fitting]") {
    const std::string file = GENERATE("a.csv", "a.po", "a.xlf", "a.xlsx");
    const SmallProject project;
    add_short_wordings(project);
    const auto before = project.strings();
    exported(project, file);
    imported(project, file);
    CHECK(project.strings() == before);

    translate(project, file, "紅方勝", "Won!", "wording=short");
    translate(project, file, "開始", "On", "short=story");
    project.replace(english_game, "story: Go}", "story: Run}");
    imported(project, file);
    CHECK_THAT(project.read(english_game), Contains("text: Red wins\n  short: Won!") && Contains("story: Run}") &&
                                               Contains("shorts.story: \"On\""));
    CHECK_THAT(project.must_run({"check"}), Contains("whose `shorts.story` had been changed"));
}

TEST_CASE("a short wording follows its sentence through update, and comes back with it", "[fitting]") {
    const SmallProject project;
    add_short_wordings(project);
    project.replace("strings/source/game.yaml", "text: 紅方勝,", "text: 紅方勝！,");
    project.must_run({"update"});
    CHECK_THAT(project.read(english_game), Contains("紅方勝！:\n  text: Red wins\n  short: Red!\n  was: 紅方勝"));
    const auto source = project.read("strings/source/game.yaml");
    project.write("strings/source/game.yaml", "- {box: line, text: 黑方勝}\n");
    project.must_run({"update"});
    CHECK_THAT(project.read("strings/en/obsolete.yaml"), Contains("short: Red!") && Contains("shorts: {story: Go}"));
    project.write("strings/source/game.yaml", source);
    project.must_run({"update"});
    CHECK_THAT(project.read(english_game), Contains("short: Red!") && Contains("shorts: {story: Go}"));
}

TEST_CASE("the YAML editor sets and clears every field that a translator needs", "[fitting]") {
    const std::string plain = "馬: Pferd  # mine\n";
    const SourceString string{.text = "馬", .speaker = "red-horse"};
    const auto after = [&](const std::string& bytes, const edit::Field& field, const std::string& text) {
        const Files files = {{"strings/de/a.yaml", bytes}};
        edit::DictionaryEditor editor(files, "de");
        editor.set(string, field, text);
        return editor.holder("馬")->bytes();
    };
    for (const auto& field : std::vector<edit::Field>{
             {"short"}, {"shorts", "title"}, {"speakers", "red-horse"}, {"gender"}, {"forms", "dative"}}) {
        const auto set = after(plain, field, "Ross");
        const edit::TranslationFile read({"a.yaml", set});
        CHECK(read.get("馬", field) == "Ross");
        CHECK(read.get("馬", {"text"}) == "Pferd");
        CHECK(after(set, field, "") == plain);
    }
    const Translation spoken{.speakers = {{"red-horse", {"Wieher"}}}};
    CHECK(edit::short_field_for(nullptr, string) == edit::Field{"short"});
    CHECK(edit::short_field_for(&spoken, string) == edit::Field{"shorts", "red-horse"});
}

}  // namespace xq::test
