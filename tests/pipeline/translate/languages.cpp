#include <catch2/catch.hpp>

#include "tests/pipeline/translate/small_project.hpp"
#include "tests/support/project/project_copy.hpp"

namespace xq::test {
namespace {

using Catch::Contains;

constexpr const char* unifont = "/usr/share/fonts/opentype/unifont/unifont.otf";

}  // namespace

TEST_CASE("a new language has every key with its note, its box and the English") {
    const SmallProject project;
    CHECK_THAT(project.must_run({"lang", "add", "RU", "--fallback", "EN"}),
               Contains("few (2, 3, 4)") && !Contains("warning"));
    CHECK_THAT(project.read("strings/ru/language.yaml"),
               Contains("name: Русский\n") && Contains("\ndraft: true\n") && Contains("\nfallback: en\n"));
    CHECK_THAT(project.read("strings/ru/game.yaml"),
               Contains("#. English: Red wins\n#. Note: Red has won.\n#. Box: line, 200x57 px\n紅方勝: \"\"\n") &&
                   Contains("#. Speaker: red-general\n") && Contains("contexts: {title: \"\", story: \"\"}"));
    CHECK_THAT(project.must_run({"update"}), Contains("nothing to change"));
    project.replace("strings/ru/game.yaml", "紅方勝: \"\"", "紅方勝: \"Красные: победа\"");
    CHECK_THAT(project.must_run({"lang", "list"}),
               Contains("1/7 (14%)") && Contains("Русский (draft)") && Contains("3 of 10"));
}

TEST_CASE("tags are read as people type them, and a language is never overwritten") {
    const SmallProject project;
    project.must_run({"lang", "add", "pt_BR"});
    const auto before = project.strings();
    CHECK(before.contains("strings/pt-BR/language.yaml"));
    const auto [tag, said] = GENERATE(table<std::string, std::string>({{"PT-br", "already exists"},
                                                                       {"pt_BR.UTF-8", "already exists"},
                                                                       {"zh-hant", "already exists"},
                                                                       {"French", "did you mean \"fr\""},
                                                                       {"source", "not a language tag"},
                                                                       {"../fr", "not a language tag"}}));
    const auto result = project.run({"lang", "add", tag});
    CHECK(result.status == 2);
    CHECK_THAT(result.out, Contains(said));
    CHECK(project.strings() == before);
}

TEST_CASE("an eleventh language is refused") {
    const SmallProject project;
    for (const char* tag : {"fr", "de", "pl", "tr", "el", "nan", "ja", "ko"}) {
        project.must_run({"lang", "add", tag});
    }
    project.must_run({"check"});
    CHECK_THAT(project.run({"lang", "add", "it"}).out, Contains("10 languages, and all are taken"));
    CHECK(!std::filesystem::exists(project.root() / "strings/it"));
}

TEST_CASE("letters that no font has are named, with the way to supply them") {
    const SmallProject project;
    CHECK_THAT(project.must_run({"lang", "add", "ar"}),
               Contains("no font has") && Contains("ش") && Contains("--font FILE"));
    CHECK_THAT(project.read("strings/ar/language.yaml"), Contains("direction: rtl"));
    project.must_run({"check"});
    CHECK_THAT(project.run({"lang", "add", "th", "--font", "strings/boxes.yaml"}).out, Contains("not a font"));
    CHECK(!std::filesystem::exists(project.root() / "strings/th"));
}

TEST_CASE("stacked marks neither clip nor touch with the measured lines") {
    if (!std::filesystem::exists(unifont)) {
        report_skip("Debian's fonts-unifont is not installed");
        return;
    }
    const SmallProject project;
    CHECK_THAT(project.must_run({"lang", "add", "th", "--font", unifont}),
               Contains("at 16 px") && !Contains("warning"));
    CHECK(project.read("fonts/unifont.otf") == project.read(unifont));
    CHECK_THAT(project.read("strings/th/language.yaml"), !Contains("/usr/"));
    project.must_run({"lang", "add", "vi"});
    const auto [tag, text] =
        GENERATE(table<std::string, std::string>({{"th", "ผู้ฎุญู<br/>ตั้งปั้นฟื้"}, {"vi", "ỵệgjỵ<br/>ẤẲỄỐẪ"}}));
    const std::vector<std::string> layout = {"layout", "--lang", tag, "--box", "line", text};
    project.must_run(layout);
    project.replace("strings/" + tag + "/language.yaml", "line-height:", "line-height: 14\n#");
    CHECK_THAT(project.run(layout).out, Contains("touches the line above"));
}

TEST_CASE("a new language's digits never make the text that it falls back on overflow") {
    const SmallProject project;
    // Fifteen ideographs and two digits just fill the line with Cubic 11's digits; Galmuri11's are wider.
    project.replace("strings/boxes.yaml", "line: {size: [200, 57]}", "line: {size: [209, 19]}");
    project.write("strings/source/count.yaml",
                  "- {argument: n, range: [0, 99]}\n- {box: line, text: \"一二三四五六七八九十一二三四五{n}\"}\n");
    project.replace("strings/en/language.yaml", "[galmuri]", "[cubic]");
    project.must_run({"lang", "add", "pl"});
    project.must_run({"check"});
}

TEST_CASE("the next build of the real game has the new language") {
    const ProjectCopy project;
    REQUIRE(project.xqpack({"lang", "add", "tlh", "--fallback", "en"}).status == 0);
    REQUIRE(project.xqpack({"build"}).status == 0);
    CHECK_THAT(project.read("out/manifest.json"), Contains("\"tlh\""));
}

}  // namespace xq::test
