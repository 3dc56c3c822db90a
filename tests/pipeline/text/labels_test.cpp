#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>
#include <set>
#include <span>

#include "pipeline/project/loaded_text.hpp"
#include "pipeline/text/typeset.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/project/project_copy.hpp"

using namespace xq;
using namespace xq::test;

namespace {

// As a translator gets it from `lang add`, with the labels of the test data as all its translations.
void add_labelled_language(const ProjectCopy& project, const std::string& tag) {
    REQUIRE(project.xqpack({"lang", "add", tag, "--fallback", "en"}).status == 0);
    const auto folder = "strings/" + tag;
    const auto settings = project.read(folder + "/language.yaml");
    std::filesystem::remove_all(project.path(folder));
    project.write(folder + "/language.yaml", settings);
    project.write(folder + "/labels.yaml",
                  read_file(source_dir() / "tests/pipeline/text/labels" / tag / "labels.yaml").value());
}

}  // namespace

TEST_CASE("at most 2% of the German, Russian and Finnish labels overflow, with no short wording", "[labels]") {
    const std::string tag = GENERATE("de", "ru", "fi");
    const ProjectCopy project(ProjectCopy::Start::cold);
    add_labelled_language(project, tag);
    const auto text = load_text(read_text_files(project.path()));
    const auto& language = text.project.language(tag);
    std::set<std::string> labels;
    std::set<std::string> lacking;
    for (const auto& string : std::span(text.project.script.strings).subspan(Script::language_name + 1)) {
        if (string.box != no_box && !frame_for(language, text.project.boxes.boxes[string.box]).wraps) {
            const auto* entry = language.find(string.text);
            REQUIRE((entry == nullptr || entry->short_for(string) == nullptr));
            (entry != nullptr ? labels : lacking).insert(string.text);
        }
    }
    // Whoever adds a label need not know these languages.
    if (!lacking.empty()) {
        WARN(tag << " lacks the labels " << Catch::Detail::stringify(lacking));
    }
    std::set<std::string> overflowing;
    const auto typeset = typeset_language(text.project, text.fonts, language);
    for (const auto& [number, rejected] : typeset.rejected) {
        if (const auto& source = text.project.script.strings[number].text; labels.contains(source)) {
            overflowing.insert(source + " " + rejected.wording.text);
        }
    }
    CAPTURE(tag, labels.size(), overflowing);
    CHECK(labels.size() > 200);
    CHECK(100 * overflowing.size() <= 2 * labels.size());
}

TEST_CASE("the cartridge shows narrow, hyphenated and short texts, and a language's own boxes", "[own-boxes]") {
    const ProjectCopy project;
    add_labelled_language(project, "de");
    project.write("strings/de/language.yaml", project.read("strings/de/language.yaml") +
                                                  "boxes:\n  pause-title: {size: [160, 19], fonts: galmuri}\n");
    project.replace("strings/de/labels.yaml", "\"Pause\"", "\"Eine kleine Verschnaufpause\"");
    project.replace("strings/de/labels.yaml", "\"Sprache\"",
                    "{text: Die Sprache der Texte in diesem Spiel, short: Sprache}");
    project.write("strings/source/long.yaml", "- {box: banner, text: 很長的字}\n");
    project.write("strings/de/long.yaml", "很長的字: Donaudampfschifffahrtsgesellschaftskapitän\n");
    const auto checked = nlohmann::json::parse(project.xqpack({"check", "--lang", "de", "--format", "json"}).out);
    std::map<std::string, std::vector<std::string>> steps;
    for (const auto& each : checked.at("fitted")) {
        steps[each.at("source")] = each.at("fitting").get<std::vector<std::string>>();
    }
    CHECK(steps["文字速度"] == std::vector<std::string>{"narrow"});
    CHECK(steps["語言"] == std::vector<std::string>{"short", "narrow-menu"});
    CHECK(steps["很長的字"] == std::vector<std::string>{"hyphenation"});
    CHECK_THAT(checked.dump(), !Catch::Contains("Verschnaufpause"));

    REQUIRE(project.xqpack({"build"}).status == 0);
    const auto verified = project.xqpack({"verify", "--lang", "de"});
    INFO(verified.out << verified.err);
    CHECK(verified.status == 0);
}
