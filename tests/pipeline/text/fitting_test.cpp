#include <fmt/format.h>
#include <hyphen.h>

#include <catch2/catch.hpp>
#include <sstream>

#include "pipeline/base/process.hpp"
#include "pipeline/text/check/fit.hpp"
#include "tests/pipeline/text/text_project.hpp"
#include "tests/support/environment.hpp"

using namespace xq;
using namespace xq::test;
using Catch::Contains;

namespace {

const std::string narrow_fonts = "narrow-fonts: [{font: galmuri-condensed, offset: 1}]\n";

std::string hyphenation(const std::string& patterns) {
    return "hyphenation: /usr/share/hyphen/hyph_" + patterns + ".dic\n";
}

NamedBytes settings_of(const std::string& tag, const std::string& more) {
    return {"strings/" + tag + "/language.yaml",
            "name: X\nfonts: [galmuri]\nascent: 14\ndescent: 3\nline-height: 18\nfallback: en\n" + more};
}

// With "=" wherever the patterns break it.
std::string with_breaks(const std::string& word, const Language& language) {
    auto units = to_utf16(word);
    const auto breaks = language.patterns->breaks_in(units);
    std::for_each(breaks.rbegin(), breaks.rend(), [&](const WordBreak& each) { units.insert(each.at, u"="); });
    return to_utf8(units);
}

const std::string menu_screens = R"(
inks: {paper: {paper: "#ffffff", plain: "#000000", emphasis: "#ff0000", icon: "#0000ff"}}
boxes:
  language-name: {size: [120, 19]}
  label: {size: [64, 19]}
  value: {size: [64, 19]}
  alone: {size: [64, 19]}
screens:
  menu: {boxes: {language-name: [8, 8], label: [[8, 40], [8, 64]], value: [96, 40], alone: [8, 104]}}
)";

// 一 and 二 are a menu, with 三 in its first row. 四 and 五 take turns in one slot.
TextProject menu_project(const std::string& german, const std::string& settings = narrow_fonts, Files more = {}) {
    more.push_back({"strings/boxes.yaml", menu_screens});
    more.push_back({"strings/source/a.yaml",
                    "- {box: label, text: 一}\n- {box: label, text: 二}\n- {box: value, text: 三}\n"
                    "- {box: alone, text: 四}\n- {box: alone, text: 五}\n"});
    more.push_back(settings_of("de", settings));
    more.push_back({"strings/de/a.yaml", german});
    return TextProject(more);
}

// Each string's text and steps.
Lines shown_in(const TypesetLanguage& typeset) {
    Lines shown;
    for (std::size_t i = 1; i < typeset.layout.strings.size(); ++i) {
        const auto& string = typeset.layout.strings[i];
        shown.push_back(fmt::format("{}:{}", string.wording.text, fmt::join(string.fitting.steps(), "+")));
    }
    return shown;
}

Findings without_missing(TypesetLanguage typeset) {
    std::erase_if(typeset.findings.list(), [](const Finding& each) { return each.kind == "missing-translation"; });
    return typeset.findings;
}

}  // namespace

TEST_CASE("a text takes the first step at which it fits", "[fitting]") {
    const TextProject text({settings_of("de", hyphenation("de_DE") + narrow_fonts)});
    const auto steps = [&](const std::string& words, const std::string& box) {
        const auto laid = text.lay("de", words, text.box(box));
        CHECK(laid.findings.empty());
        return laid.string.fitting.steps();
    };
    CHECK(steps("Die Geschichte beginnt", "banner").empty());
    CHECK(steps("Textgeschwindigkeit", "banner") == Lines{"hyphenation"});
    CHECK(steps("Einstellungen", "label") == Lines{"narrow"});
    CHECK(steps("Donaudampfschifffahrtsgesellschaft", "banner") == Lines{"narrow", "hyphenation"});
    const auto over = text.lay("de", "Donaudampfschifffahrt", text.box("label"));
    REQUIRE(over.kinds() == Lines{"overflow-width"});
    CHECK(over.lines() == Lines{"Donaudampfschifffahrt"});
    CHECK_THAT(over.findings.list()[0].message, Contains("even in the narrow font"));
}

TEST_CASE("only words that need it are hyphenated, as typed if they are, and never across pages", "[fitting]") {
    const TextProject text({settings_of("de", hyphenation("de_DE"))});
    CHECK(text.lay("de", "Die andere Einstellung der Textgeschwindigkeit", 96).lines() ==
          Lines{"Die andere", "Einstellung der", "Textgeschwin-", "digkeit"});
    CHECK(text.lay("de", "Text&shy;geschwindigkeit", 110).lines() == Lines{"Text-", "geschwindigkeit"});
    const auto paged =
        text.lay("de", "Wir stellen nun Textgeschwindigkeit ein", {.width = 110, .height = 38, .pages = true});
    CHECK(paged.findings.empty());
    CHECK(paged.lines().at(1) == "/");
}

TEST_CASE("each language's habits show at a break inside a word", "[fitting]") {
    const TextProject text({settings_of("pl", "repeat-hyphen: true\n"), settings_of("de", ""),
                            settings_of("hu", hyphenation("hu_HU")), settings_of("ca", hyphenation("ca_ES"))});
    CHECK(text.lay("pl", "czarno-czerwony", 72).lines() == Lines{"czarno-", "-czerwony"});
    CHECK(text.lay("pl", "czarno-czerwony", 200).lines() == Lines{"czarno-czerwony"});
    CHECK(text.lay("de", "czarno-czerwony", 72).lines() == Lines{"czarno-", "czerwony"});
    CHECK(text.lay("hu", "asszony", 40).lines() == Lines{"asz-", "szony"});
    CHECK(text.lay("ca", "col·legi", 32).lines() == Lines{"col-", "legi"});
    // What a break adds is measured and drawn like the same letters typed.
    for (const auto& [tag, word, width] : {std::tuple("pl", "czarno-czerwony", 72), std::tuple("hu", "asszony", 40)}) {
        const auto broken = text.lay(tag, word, width);
        const auto typed = text.lay("de", fmt::to_string(fmt::join(broken.lines(), "<br/>")), width);
        CHECK(draw_page(broken.string.cases[0].pages[0], width, 40) ==
              draw_page(typed.string.cases[0].pages[0], width, 40));
    }
}

TEST_CASE("at any width, hyphenated lines fit and lose no letter", "[fitting]") {
    const TextProject text({settings_of("pl", hyphenation("pl_PL") + "repeat-hyphen: true\n")});
    const std::string sentence = "Żołnierz w <em>czarno-czerwonym</em> płaszczu niebezpiecznie przeskakuje";
    const auto letters_of = [](const Lines& lines) {
        auto all = fmt::to_string(fmt::join(lines, ""));
        std::erase_if(all, [](char c) { return c == ' ' || c == '-'; });
        return all;
    };
    for (int width = 48; width < 130; ++width) {
        CAPTURE(width);
        const auto laid = text.lay("pl", sentence, width);
        CHECK(laid.findings.empty());
        CHECK(letters_of(laid.lines()) == letters_of(text.lay("pl", sentence, 1000).lines()));
    }
}

TEST_CASE("words break where Pyphen, another program, breaks them", "[fitting]") {
    // Of these files only the Polish one is prepared for libhyphen. Any word is a trial of any patterns.
    const auto [words, patterns] = GENERATE(table<std::string, std::string>(
        {{"ru", "ru_RU"}, {"ru", "uk_UA"}, {"fi", "pl_PL"}, {"fi", "cs_CZ"}, {"de", "nb_NO"}, {"de", "pt_BR"}}));
    const auto labels = source_dir() / "tests/pipeline/text/labels" / words / "labels.yaml";
    const auto oracle = run_process({"/usr/bin/python3", "-X", "utf8", "-c", R"(import pyphen, re, sys
words = re.findall('[Ё-ё]{5,}' if '/ru/' in sys.argv[2] else '[A-Za-zÄäÖöÜü]{5,}', open(sys.argv[2]).read())
patterns = pyphen.Pyphen(filename='/usr/share/hyphen/hyph_' + sys.argv[1] + '.dic', left=2, right=2)
for word in sorted(set(words)): print(word, patterns.inserted(word, '=')))",
                                     patterns, labels.string()});
    CAPTURE(patterns);
    REQUIRE(oracle.status == 0);
    const TextProject text({settings_of("de", hyphenation(patterns))});
    std::istringstream lines(oracle.out);
    int count = 0;
    for (std::string word, wanted; lines >> word >> wanted; ++count) {
        CHECK(with_breaks(word, text.project.language("de")) == wanted);
    }
    CHECK(count > 200);
}

TEST_CASE("a word's excerpt of the patterns breaks it as libhyphen does with the whole file", "[fitting]") {
    // The German file takes seconds to load.
    const std::string patterns = GENERATE(as<std::string>(), "fr", full_run() ? "de_DE" : "hr_HR");
    const TextProject text({settings_of("de", hyphenation(patterns))});
    const std::unique_ptr<HyphenDict, decltype(&hnj_hyphen_free)> whole(
        hnj_hyphen_load(fmt::format("/usr/share/hyphen/hyph_{}.dic", patterns).c_str()), hnj_hyphen_free);
    auto labels = without_case(read_file(source_dir() / "tests/pipeline/text/labels/de/labels.yaml").value());
    std::ranges::replace_if(
        labels, [](char c) { return c < 'a' || c > 'z'; }, ' ');
    std::istringstream words(labels);
    for (std::string word; words >> word;) {
        std::string marks(word.size() + 5, '\0');
        std::string wanted(2 * word.size() + 5, '\0');
        char** spellings = nullptr;
        int* starts = nullptr;
        int* lengths = nullptr;
        hnj_hyphen_hyphenate3(whole.get(), word.c_str(), static_cast<int>(word.size()), marks.data(), wanted.data(),
                              &spellings, &starts, &lengths, 2, 2, 2, 2);
        CHECK(with_breaks(word, text.project.language("de")) == wanted.substr(0, wanted.find('\0')));
    }
}

TEST_CASE("German compounds break between their parts and syllables", "[fitting]") {
    const TextProject text({settings_of("de", hyphenation("de_DE"))});
    for (const std::string wanted : {"Text=ge=schwin=dig=keit", "Fort=schritt", "Schrift=zei=chen", "Leib=wäch=ter",
                                     "Über=ra=schung", "Schiff=fahrt", "Zu=cker", "Fens=ter"}) {
        auto word = wanted;
        std::erase(word, '=');
        CHECK(with_breaks(word, text.project.language("de")) == wanted);
    }
}

TEST_CASE("patterns that are missing, changed or no patterns are an error at their line", "[fitting]") {
    const auto [line, said] = GENERATE(table<std::string, std::string>({
        // The machine's own may be used only by their hash.
        {"hyphenation: hyph_de_DE.dic", "are missing"},
        {"hyphenation: {file: hyph_de_DE.dic, sha256: " + std::string(64, 'a') + "}", "another version"},
        {"hyphenation: fonts.yaml", "does not start with its encoding"},
    }));
    const TextProject text({settings_of("de", line)});
    REQUIRE(kinds_of(text.findings) == Lines{"font"});
    CHECK(text.findings.list()[0].where.line == 7);
    CHECK_THAT(text.findings.list()[0].message, Contains(said));
}

TEST_CASE("a menu and its rows turn narrow together, and nothing else does", "[fitting]") {
    const auto text = menu_project("一: Einstellungen\n二: Ton\n三: An\n四: Einstellungen\n五: Ja\n");
    CHECK(shown_in(text.typeset("de")) ==
          Lines{"Einstellungen:narrow", "Ton:narrow-menu", "An:narrow-menu", "Einstellungen:narrow", "Ja:"});
    const auto& german = text.project.language("de");
    CHECK(is_in_narrow_menu(text.project, real_fonts(), german, 2));
    CHECK_FALSE(is_in_narrow_menu(text.project, real_fonts(), german, 1));
    CHECK_FALSE(is_in_narrow_menu(text.project, real_fonts(), german, 5));
    const auto typeset = text.typeset("de");
    CHECK(spare_pixels(typeset.layout.strings[2]) > spare_pixels(text.lay("de", "Ton", text.box("label")).string));
}

TEST_CASE("a menu that is partly the fallback's turns narrow together too", "[fitting]") {
    const auto text =
        menu_project("一: Ton\n二: Ton\n", narrow_fonts,
                     {{"strings/de-AT/language.yaml", "name: X\nfonts: [galmuri]\nfallback: de\n" + narrow_fonts},
                      {"strings/de-AT/a.yaml", "二: Einstellungen\n"}});
    CHECK(shown_in(text.typeset("de")).at(0) == "Ton:");
    CHECK(shown_in(text.typeset("de-AT")).at(0) == "Ton:narrow-menu");
}

TEST_CASE("a short wording shows only where the full one cannot fit", "[fitting]") {
    const auto text = menu_project(
        "一: {text: Textgeschwindigkeit, short: Tempo}\n二: {text: Ton, short: T}\n三: An\n"
        "四: {text: Einstellungen, short: Mehr}\n五: {text: Textgeschwindigkeit, short: Schnelligkeit}\n");
    CHECK(shown_in(text.typeset("de")) ==
          Lines{"Tempo:short", "Ton:", "An:", "Einstellungen:narrow", "Schnelligkeit:short+narrow"});
    CHECK(without_missing(text.typeset("de")).empty());
}

TEST_CASE("a short wording is checked like any other, needed or not", "[fitting]") {
    const auto [brief, kind] = GENERATE(table<std::string, std::string>({
        {"short: \"{piece}\"", "placeholder"},
        {"short: <em>T", "markup"},
        {"short: \"\U0001F600\"", "missing-glyph"},
        {"short: (T", "brackets"},
        {"shorts: {nowhere: T}", "stale-translation"},
    }));
    const auto findings = without_missing(menu_project("一:\n  text: Ton\n  " + brief + "\n").typeset("de"));
    REQUIRE(kinds_of(findings) == Lines{kind});
    CHECK(findings.list()[0].where.line == 3);
}

TEST_CASE("a context's or a speaker's own wording never gives way to the general short one", "[fitting]") {
    Translation entry{.wording = {"general"},
                      .contexts = {{"title", {"of the title"}}, {"story", {"of the story"}}},
                      .speakers = {{"red-horse", {"of the horse"}}}};
    entry.short_wording = {"gen."};
    entry.shorts = {{"story", {"st."}}};
    CHECK(entry.short_for({.context = "hall"})->text == "gen.");
    CHECK(entry.short_for({.context = "story"})->text == "st.");
    CHECK(entry.short_for({.context = "title"}) == nullptr);
    CHECK(entry.short_for({.context = "story", .speaker = "red-horse"}) == nullptr);
}

TEST_CASE("an overflow names the remedies that are left", "[fitting]") {
    const auto fix_of = [](const std::string& entry, const std::string& settings) {
        return without_missing(menu_project("四: " + entry, settings).typeset("de")).list().at(0).fix;
    };
    CHECK_THAT(fix_of("Textgeschwindigkeit", ""), Contains("add a `short` wording") && Contains("`narrow-fonts`") &&
                                                      Contains("boxes: {alone: {size: [") && !Contains("hyphenation"));
    CHECK_THAT(fix_of("{text: Textgeschwindigkeit, short: Textschnelligkeiten}", narrow_fonts),
               !Contains("`short`") && !Contains("`narrow-fonts`"));
    const TextProject text;
    CHECK_THAT(text.lay("de", "Textgeschwindigkeiten", text.box("banner")).findings.list().at(0).fix,
               Contains("`hyphenation`"));
}

TEST_CASE("a language's own box holds for it and for those that fall back on it", "[fitting]") {
    const auto text =
        menu_project("四: Textgeschwindigkeit\n三: Einstellungen\n",
                     "boxes: {alone: {size: [160, 19]}, value: {fonts: galmuri-condensed}}\n",
                     {{"strings/de-AT/language.yaml", "name: X\nfallback: de\n"},
                      {"strings/de-CH/language.yaml",
                       "name: X\nfallback: de\nboxes: {alone: {size: [80, 19]}, value: {size: [96, 19]}}\n"}});
    CHECK(text.findings.empty());
    CHECK(without_missing(text.typeset("de")).empty());
    CHECK(without_missing(text.typeset("de-AT")).empty());
    CHECK(kinds_of(without_missing(text.typeset("de-CH"))) == Lines{"overflow-width"});
    CHECK(text.project.boxes_of(text.project.language("de-AT")).boxes.back().width == 160);
    CHECK(text.project.boxes_of(text.project.language("en")).boxes.back().width == 64);
}

TEST_CASE("a language's own box has to stay within what the screen allows", "[fitting]") {
    const auto text = menu_project("", "boxes:\n  label: {size: [100, 19]}\n  lable: {size: [64, 19]}\n");
    REQUIRE(kinds_of(text.findings) == Lines{"no-room", "unknown-box"});
    CHECK(text.findings.list()[0].where == Location{"strings/de/language.yaml", 8, 3});
    CHECK_THAT(text.findings.list()[0].fix, Contains("88 px wide"));
}
