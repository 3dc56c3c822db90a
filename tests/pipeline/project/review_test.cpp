// `xqpack shot`, `xqpack diff`, and exports with screens.
#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>
#include <set>

#include "pipeline/base/image.hpp"
#include "pipeline/translate/exchange/ids.hpp"
#include "tests/support/project/project_copy.hpp"

namespace xq::test {
namespace {

using Catch::Contains;
using Json = nlohmann::json;

constexpr const char* source_file = "strings/source/review.yaml";
constexpr const char* english_file = "strings/en/review.yaml";

// English and the source alone, which is all that most of these cases need to wait for.
void add_trial_strings(const ProjectCopy& project) {
    for (const char* tag : {"zh-Hans", "ja", "ko", "vi"}) {
        project.remove(std::string("strings/") + tag);
    }
    project.write(source_file, R"(
- {id: trial-long, box: banner, text: 長長的一句}
- {box: banner, text: 短句}
- {box: banner, text: "送你一隻{piece}"}
- {box: title-name, text: 兩義, context: noun}
- {box: title-name, text: 兩義, context: verb}
- {box: dialogue, text: 第一頁<page/>第二頁}
)");
    project.write(english_file, R"(
長長的一句: This one is long enough to need a second line.
短句: Short.
送你一隻{piece}: Have a {piece}.
兩義: {contexts: {noun: A move, verb: To move}}
第一頁<page/>第二頁: One<page/>Two
)");
}

std::string git(const ProjectCopy& project, std::vector<std::string> words) {
    words.insert(words.begin(), {"git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"});
    const auto result = run_process(words, project.path(".."));
    INFO(result.err);
    REQUIRE(result.status == 0);
    return result.out;
}

// The project is a folder within the repository.
void commit(const ProjectCopy& project) {
    project.write(".gitignore", "/out/\n");
    git(project, {"init", "--quiet", "--initial-branch=main"});
    git(project, {"add", "."});
    git(project, {"commit", "--quiet", "--no-gpg-sign", "--message=Start"});
}

Json diff_of(const ProjectCopy& project, const std::string& old) {
    const auto result = project.xqpack({"diff", "--format", "json", old});
    INFO(result.err);
    REQUIRE(result.status == 0);
    return Json::parse(result.out);
}

// "language cause old → new", for those of this source sentence, or of all.
std::set<std::string> changes_in(const Json& diff, const std::string& source = "") {
    std::set<std::string> all;
    for (const auto& change : diff.at("changes")) {
        const auto field = [&](const char* name) { return change.at(name).get<std::string>(); };
        if (source.empty() || field("source") == source) {
            all.insert(field("language") + ' ' + field("cause") + ' ' + field("old") + " → " + field("new"));
        }
    }
    return all;
}

Image png_in(const ProjectCopy& project, const std::string& name) {
    std::string error;
    const auto image = decode_png(project.read(name), error);
    INFO(name << ": " << error);
    REQUIRE(image.has_value());
    return image.value_or(Image());
}

Image shot(const ProjectCopy& project, std::vector<std::string> words) {
    words.insert(words.begin(), {"shot", "--lang", "en", "--png", project.path("out/shot.png").string()});
    const auto result = project.xqpack(words);
    INFO(result.out << result.err);
    REQUIRE(result.status == 0);
    return png_in(project, "out/shot.png");
}

}  // namespace

TEST_CASE("diff lists what an edit does to the pixels, and leaves git's state alone") {
    const ProjectCopy project;
    add_trial_strings(project);
    project.write(".gitattributes", "strings/en export-ignore\n");
    commit(project);

    project.replace(english_file, "Short.", "Brief ``` <em>@you</em>");
    git(project, {"add", "."});
    project.replace(english_file, "Have a {piece}.", "'Have a {piece}.'  # Only its spelling in YAML.");
    project.replace(english_file, "To move", "To move a piece from here to a place that is very far away");
    for (const char* file : {source_file, english_file}) {
        project.replace(file, "長長的一句", "長長的一句話");
    }
    project.replace(source_file, "- {box: dialogue, text: 第一頁<page/>第二頁}", "- {box: banner, text: 新來的}");
    project.replace(english_file, "第一頁<page/>第二頁: One<page/>Two", "新來的: New");
    const auto status = git(project, {"status", "--porcelain"});
    const auto index = project.read("../.git/index");

    const auto diff = diff_of(project, "main");
    CHECK(diff.at("version") == 1);
    CHECK(changes_in(diff) ==
          std::set<std::string>{"en text Short. → Brief ``` <em>@you</em>",
                                "en text To move → To move a piece from here to a place that is very far away",
                                "zh-Hant source 長長的一句 → 長長的一句話", "zh-Hant source  → 新來的",
                                "en source  → New", "zh-Hant source 第一頁<page/>第二頁 → ",
                                "en source One<page/>Two → "});
    const auto& found = diff.at("findings").at("new");
    CHECK(std::ranges::count(found, "overflow-width", [](const Json& one) { return one.at("kind"); }) == 1);
    CHECK(diff.at("findings").at("mended").empty());
    CHECK(diff.at("banks").size() == 2);
    CHECK(project.read("../.git/index") == index);
    CHECK(git(project, {"status", "--porcelain"}) == status);

    const auto text = project.xqpack({"diff", "main"}).out;
    CHECK_THAT(text,
               Contains("\n```diff\n@@ New findings @@\n") && Contains("\n- Short.\n+ Brief ``` <em>@you</em>\n"));
    CHECK(text.find("\n```\n") == text.size() - 5);
    CHECK_THAT(project.read("out/diff/index.html"), !Contains("<em>@you"));
}

TEST_CASE("diff names the box, the font or the term that changed a string, as the emulator shows it") {
    const ProjectCopy old;
    const ProjectCopy project;
    add_trial_strings(old);
    add_trial_strings(project);
    const std::string long_one = "This one is long enough to need a second line.";

    SECTION("a narrower box") {
        project.replace("strings/boxes.yaml", "banner: {size: [176, 38]", "banner: {size: [168, 38]");
        project.replace("strings/boxes.yaml", "dialogue: {size: [176, 57]", "dialogue: {size: [120, 57]");
        const auto diff = diff_of(project, old.path().string());
        int rebroken = 0;
        for (const auto& change : diff.at("changes")) {
            CHECK(change.at("cause") == "box");
            rebroken += change.at("old_lines") != change.at("new_lines") ? 1 : 0;
        }
        CHECK(rebroken > 0);
        CHECK(changes_in(diff, "兩義").empty());
    }
    SECTION("other spacing") {
        project.replace("strings/en/language.yaml", "line-height: 16", "line-height: 17");
        const auto diff = diff_of(project, old.path().string());
        CHECK(changes_in(diff, "長長的一句") == std::set{"en font " + long_one + " → " + long_one});
        CHECK(changes_in(diff, "短句").empty());
        CHECK(shot(project, {"trial-long"}) != shot(old, {"trial-long"}));
        CHECK(shot(project, {"--context", "noun", "兩義"}) == shot(old, {"--context", "noun", "兩義"}));
        CHECK(changes_in(diff, "兩義").empty());
    }
    SECTION("a term") {
        project.replace("strings/en/glossary.yaml", "炮: Cannon", "炮: Mortar");
        CHECK(changes_in(diff_of(project, old.path().string()), "送你一隻{piece}") ==
              std::set<std::string>{"en text Have a {piece}. → Have a {piece}."});
    }
}

TEST_CASE("diff says what is wrong with OLD") {
    const ProjectCopy project;
    add_trial_strings(project);
    commit(project);
    for (const char* old : {"mian", "main:strings", "HEAD; echo"}) {
        const auto result = project.xqpack({"diff", old});
        CHECK(result.status == 2);
        CHECK_THAT(result.err, Contains("no revision has that name"));
    }
    CHECK_THAT(project.xqpack({"diff", "HEAD"}).out, Catch::Equals("0 strings changed. Findings: 0 new, 0 mended.\n"));
}

TEST_CASE("shot finds a string by its sentence or id, and an export's screens are the emulator's") {
    const ProjectCopy project;
    add_trial_strings(project);
    const auto id = exchange::sentence_id("第一頁<page/>第二頁");
    const auto first_page = shot(project, {"--zoom", "2", id});
    CHECK(first_page.width == 512);
    CHECK(shot(project, {"--zoom", "2", "--page", "2", "第一頁<page/>第二頁"}) != first_page);
    for (const auto& [name, advice] :
         {std::pair("兩義", "--context noun or --context verb"), {"trial-lung", "did you mean \"trial-long\"?"}}) {
        const auto result = project.xqpack({"shot", "--lang", "en", "--png", project.path("x.png").string(), name});
        CHECK(result.status == 2);
        CHECK_THAT(result.err, Contains(advice));
    }

    project.replace(english_file, "One<page/>Two", "{text: One<page/>Two, was: 舊的}");
    project.write("work/en-screens/u000000000000.png", "from an earlier export");
    project.write("work/en-screens/mine.png", "the user's");
    const auto send = [&](const std::string& name) {
        REQUIRE(project.xqpack({"export", "--lang", "en", "--todo", "--screens", project.path(name).string()}).status ==
                0);
        return project.read(name);
    };
    const auto picture = "en-screens/" + id + ".png";
    CHECK_THAT(send("work/en.po"), Contains("#. Screen: " + picture + "\n"));
    CHECK_THAT(send("work/en.xlf"), Contains("Screen: " + picture));
    CHECK(project.read("work/en-screens/u000000000000.png").empty());
    CHECK(project.read("work/en-screens/mine.png") == "the user's");

    // They differ in the outline alone, which has two colours and is three pixels thick.
    const auto exported = png_in(project, "work/" + picture);
    REQUIRE(exported.pixels.size() == first_page.pixels.size());
    std::set<Rgba> colours;
    int differing = 0;
    for (std::size_t i = 0; i < exported.pixels.size(); ++i) {
        if (exported.pixels[i] != first_page.pixels[i]) {
            colours.insert(exported.pixels[i]);
            ++differing;
        }
    }
    CHECK(colours.size() == 2);
    CHECK(differing <= (2 * 176 + 8) * (2 * 57 + 8) - (2 * 176 + 2) * (2 * 57 + 2));

    send("work/en.xlsx");
    REQUIRE(run_process({"cmake", "-E", "tar", "xf", "en.xlsx"}, project.path("work")).status == 0);
    CHECK(project.read("work/xl/media/image1.png") == project.read("work/" + picture));
    CHECK_THAT(project.xqpack({"import", "--lang", "en", project.path("work/en.xlsx").string()}).out,
               Contains("0 added, 0 changed, 1 unchanged"));
}

}  // namespace xq::test
