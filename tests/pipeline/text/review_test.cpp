#include <catch2/catch.hpp>

#include "pipeline/text/check/spelling.hpp"
#include "pipeline/translate/edit/emit.hpp"
#include "tests/pipeline/text/text_project.hpp"
#include "tests/support/environment.hpp"

using namespace xq;
using namespace xq::test;

namespace {

// The messages of one kind about one translation. `more` are further lines of its file.
std::string said_of(const std::string& kind, const std::string& tag, const std::string& source, const std::string& text,
                    const std::string& more = "") {
    const TextProject project(
        Files{{"strings/source/a.yaml", "- {box: dialogue, text: " + edit::double_quote(source) + "}\n"},
              {"strings/" + tag + "/language.yaml", "name: L\nfonts: [galmuri]\nwords: [Beanie]\n"},
              {"strings/" + tag + "/glossary.yaml", more},
              {"strings/" + tag + "/a.yaml", edit::double_quote(source) + ": " + edit::double_quote(text) + "\n"}});
    REQUIRE_FALSE(project.findings.has_errors());
    std::string said;
    const auto typeset = project.typeset(tag);
    for (const auto& finding : typeset.findings.list()) {
        said += finding.kind == kind ? finding.message : "";
    }
    return said;
}

}  // namespace

TEST_CASE("a number may be written any way, but not changed, added or dropped") {
    const auto [tag, source, text, differing] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"en", "西元前206年", "In 206 BC", ""},
        {"en", "西元前206年", "In 260 BC", "260"},
        {"en", "西元前206年", "Long ago", "206"},
        {"en", "很久以前", "5 years ago", "5"},
        {"en", "<em>56萬</em>人", "560,000 men", ""},
        {"en", "56萬人", "56,000 men", "56,000"},
        {"de", "56萬人", "560.000 Mann", ""},
        {"fr", "56萬人", "560&nbsp;000 hommes", ""},
        {"en", "56萬人", "560 thousand men", ""},
        {"en", "大約四百年，十二個人", "400 years, 12 men", ""},
        {"en", "八分鐘", "9 minutes", "9"},
        {"en", "第3章", "The third chapter", ""},
        {"ru", "3步", "Три хода", ""},
        {"ar", "60步", "٦٠", ""},
        {"fr", "版本1.1", "Version 1,1", ""},
        {"en", "{count}步", "{count, plural, =0 {None} one {# move} other {# moves}}", ""},
    }));
    CAPTURE(source, text);
    const auto said = said_of("number", tag, source, text);
    CHECK(said.empty() == differing.empty());
    CHECK_THAT(said, Catch::Contains(differing));
}

TEST_CASE("a select by gender names the terms that have none") {
    const std::string text = "{piece, select, feminine {La} other {Le}} {piece}";
    const std::string soldier = "兵: {text: recrue, gender: feminine}\n";
    CHECK_THAT(said_of("gender", "fr", "{piece}來", text, soldier + "馬: cheval\n"), Catch::EndsWith("none: cheval"));
    CHECK(said_of("gender", "fr", "{piece}來", text, soldier + "馬: {text: cheval, gender: masculine}\n").empty());
    CHECK(said_of("gender", "fr", "{piece}來", "{piece}", "馬: cheval\n").empty());
}

TEST_CASE("spelling is checked in every branch, but not in markup, names, terms or listed words") {
    if (spelling_dictionary_identity("en").empty()) {
        report_skip("no English Hunspell dictionary is installed");
        return;
    }
    CHECK(said_of("spelling", "en", "{count}步", "{count, plural, one {# mvoe} other {# moevs}} <em>lef</em>t") ==
          R"(the dictionary does not know "mvoe", "moevs")");
    CHECK(said_of("spelling", "en", "{piece}用Galmuri", "Beanie’s {piece}ish Horsey isn't Gal&shy;muri.<br/>馬 <a/>go",
                  "馬: horsey\n")
              .empty());
}
