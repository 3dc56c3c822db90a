#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "pipeline/base/files.hpp"
#include "tests/pipeline/translate/small_project.hpp"
#include "tests/support/project/project_copy.hpp"

namespace xq::test {
namespace {

using Catch::Contains;

constexpr const char* unifont = "/usr/share/fonts/opentype/unifont/unifont.otf";
constexpr const char* terminus = "/usr/share/fonts/opentype/terminus/terminus-normal.otb";
const std::string noto_sans = "/usr/share/fonts/truetype/noto/NotoSans";

// Runs `lang add` as on a machine that has just these fonts.
ProcessResult add_with_installed(const SmallProject& project, const std::vector<std::filesystem::path>& fonts,
                                 const std::vector<std::string>& arguments) {
    const auto folder = project.root() / "machine";
    std::filesystem::remove_all(folder);
    write_file(folder / "fonts.conf",
               fmt::format("<fontconfig><dir>{0}</dir><cachedir>{0}/cache</cachedir></fontconfig>", folder.string()));
    for (const auto& font : fonts) {
        std::filesystem::create_symlink(font, folder / font.filename());
    }
    std::vector<std::string> command = {"env", "FONTCONFIG_FILE=" + (folder / "fonts.conf").string(),
                                        program("xqpack").string(), "lang", "add"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    auto result = run_process(command, project.root());
    result.out += result.err;
    return result;
}

void check_three_lines(const SmallProject& project, const std::string& tag, const std::string& line) {
    CHECK_THAT(project.must_run({"layout", "--lang", tag, "--box", "line", fmt::format("{0}<br/>{0}<br/>{0}", line)}),
               !Contains("warning"));
}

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
               Contains("1/7 (14%)") && Contains("Русский (draft)") && Contains("3 of 26"));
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

TEST_CASE("a 27th language is refused") {
    const SmallProject project;
    for (const char* tag : {"fr", "de", "pl", "tr", "el", "nan", "ja", "ko", "es", "pt", "nl", "sv",
                            "da", "nb", "fi", "cs", "sk", "hu",  "ro", "hr", "sl", "et", "lv", "id"}) {
        project.must_run({"lang", "add", tag});
    }
    project.must_run({"check"});
    CHECK_THAT(project.run({"lang", "add", "it"}).out, Contains("26 languages, and all are taken"));
    CHECK(!std::filesystem::exists(project.root() / "strings/it"));
}

TEST_CASE("letters that no font has are named, with the way to supply them") {
    const SmallProject project;
    CHECK_THAT(add_with_installed(project, {}, {"ar"}).out,
               Contains("no font has") && Contains("ش") && Contains("fonts-noto-core") && Contains("--font FILE"));
    CHECK_THAT(project.read("strings/ar/language.yaml"), Contains("direction: rtl"));
    project.must_run({"check"});
    CHECK_THAT(project.run({"lang", "add", "th", "--font", "strings/boxes.yaml"}).out, Contains("not a font"));
    CHECK(!std::filesystem::exists(project.root() / "strings/th"));
}

TEST_CASE("stacked marks neither clip nor touch with the measured lines") {
    const SmallProject project;
    CHECK_THAT(project.must_run({"lang", "add", "th", "--font", unifont}),
               Contains("at 16 px") && Contains("draws ข just like บ"));
    CHECK(project.read("fonts/unifont.otf") == project.read(unifont));
    CHECK_THAT(project.read("strings/th/language.yaml"), !Contains("/usr/"));
    project.must_run({"lang", "add", "vi"});
    // Room for the tallest capitals right under a tail would cost the box its third line.
    check_three_lines(project, "vi", "Ấn ệ");
    const auto [tag, text] =
        GENERATE(table<std::string, std::string>({{"th", "ผู้ฎุญู<br/>ตั้งปั้นฟื้"}, {"vi", "ỵệgjỵ<br/>ấẳễốẫ"}}));
    const std::vector<std::string> layout = {"layout", "--lang", tag, "--box", "line", text};
    project.must_run(layout);
    project.replace("strings/" + tag + "/language.yaml", "line-height:", "line-height: 14\n#");
    CHECK_THAT(project.run(layout).out, Contains("touches the line above"));
}

TEST_CASE("a script that the built-in fonts lack gets an installed font that shapes it") {
    const SmallProject project;
    const auto [tag, font, line] = GENERATE(table<std::string, std::string, std::string>({
        {"hi", "NotoSansDevanagari-Regular.ttf", "शतरंज खेलें, कुछ पूर्ण"},
        {"ar", "unifont.otf", "اختر لعبة الشطرنج"},
        {"th", "unifont.otf", "ที่นี่ผู้เล่นตั้งปั้น"},
        {"he", "terminus-normal.otb", "בחר משחק"},
    }));
    CHECK(add_with_installed(project, {unifont, terminus, noto_sans + "Devanagari-Regular.ttf"}, {tag}).status == 0);
    CHECK_THAT(project.read("strings/" + tag + "/language.yaml"), Contains("{font: " + font + ", size: "));
    CHECK(std::filesystem::is_regular_file(std::filesystem::symlink_status(project.root() / "fonts" / font)));
    check_three_lines(project, tag, line);
}

TEST_CASE("Noto Sans Arabic gets a size and spacing that keep each box's lines") {
    const SmallProject project;
    CHECK_THAT(project.must_run({"lang", "add", "ar", "--font", noto_sans + "Arabic-Regular.ttf"}),
               !Contains("warning"));
    check_three_lines(project, "ar", "أختار لعبة الشطرنج في آخر يوم");
}

TEST_CASE("a font of one width keeps its own space, or its words would run together") {
    const SmallProject project;
    project.must_run({"lang", "add", "he", "--font", unifont});
    CHECK_THAT(project.must_run({"layout", "--lang", "he", "--width", "80", "יו יו"}), Contains(" 40 px"));
}

TEST_CASE("a font that cannot serve is refused, and one that can is named") {
    const SmallProject project;
    const std::string devanagari = noto_sans + "Devanagari-Regular.ttf";
    const std::string nastaliq = "/usr/share/fonts/truetype/noto/NotoNastaliqUrdu-Regular.ttf";
    const auto refusal = [&](const std::vector<std::filesystem::path>& installed, const std::string& tag,
                             const std::string& font) {
        const auto result = add_with_installed(project, installed, {tag, "--font", font});
        CHECK(result.status == 2);
        CHECK_FALSE(std::filesystem::exists(project.root() / "strings" / tag));
        return result.out;
    };
    CHECK_THAT(refusal({unifont, devanagari}, "hi", unifont),
               Contains("cannot shape Hindi") && Contains("Devanagari-Regular.ttf, which can"));
    CHECK_THAT(refusal({unifont}, "th", devanagari),
               Contains("cannot write Thai") && Contains("unifont.otf, which can"));
    CHECK_THAT(refusal({unifont}, "km", unifont), Contains("cannot shape Khmer") && Contains("fonts-noto-core"));
    CHECK_THAT(refusal({unifont}, "fa", nastaliq),
               Contains("cannot keep each box's lines") && Contains("unifont.otf, which can"));
    CHECK_THAT(project.must_run({"lang", "add", "he", "--font", unifont, "--font-size", "24"}),
               Contains("a pixel font of 16 px") && Contains("Texts will overflow"));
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
