// An entry's other fields, and what a translator switches on and off.
#include <catch2/catch.hpp>

#include "tests/pipeline/web/served_project.hpp"

namespace xq::test {
namespace {

using Catch::Contains;
using nlohmann::json;
using serve::Status;

json with_field(json edit, const std::string& name, const std::string& text, const std::string& base = "") {
    edit["more"][name] = {{"text", text}, {"base", base}};
    return edit;
}

json preview_of(ServedProject& project, const json& edit) {
    return json::parse(project.post("/api/preview", edit).body);
}

}  // namespace

TEST_CASE("a short wording is previewed as the step that made a text fit, and saved with it", "[fields]") {
    auto& project = ServedProject::fresh();
    const auto edit = with_field(project.edit("en", "試驗之一", std::string(60, 'W')), "short", "Brief");
    const auto preview = preview_of(project, edit);
    CHECK(preview["uses"][0]["entry"]["fitting"] == json{"short"});
    CHECK(preview["findings"].empty());
    REQUIRE(project.post("/api/save", edit).status == Status::ok);
    CHECK_THAT(project.read(ServedProject::english_file),
               Contains("  short: Brief\n") && Contains("# A comment behind."));

    const auto late = with_field(project.edit("en", "試驗之一", std::string(60, 'W')), "short", "Mine");
    CHECK_THAT(project.post("/api/save", late).body, Contains("changed on disk"));
    CHECK(project.post("/api/save", with_field(edit, "was", "x")).status != Status::ok);
}

TEST_CASE("a speaker's wording takes the general one's place, until it is emptied", "[fields]") {
    auto& project = ServedProject::fresh();
    const auto edit = with_field(project.edit("en", "排練甲", "Line A"), "speakers.red-soldier", "My line");
    CHECK(preview_of(project, edit)["uses"][0]["entry"]["text"] == "My line");
    REQUIRE(project.post("/api/save", edit).status == Status::ok);
    CHECK(project.row("en", "排練甲")["field"] == "speakers.red-soldier");
    CHECK_THAT(project.read("strings/en/trial-story.yaml"),
               Contains("text: Line A") && Contains("red-soldier: My line"));
    CHECK(preview_of(project, project.edit("en", "排練甲", ""))["uses"][0]["entry"]["text"] == "Line A");
}

TEST_CASE("a term's gender and forms show in the sentences that ask for them", "[fields]") {
    auto& project = ServedProject::fresh();
    project.replace(ServedProject::english_file, "A {piece}",
                    "\"{piece, select, feminine {WWWWWWWWWWWWWWWWWWWWWW {piece}} other {A}}\"");
    project.workspace().refresh();
    auto edit = project.edit("en", "仕", project.row("en", "仕")["text"]);
    CHECK(preview_of(project, edit)["findings"].empty());
    edit = with_field(with_field(edit, "gender", "feminine "), "forms.plural", "Advisors");
    CHECK_THAT(preview_of(project, edit)["findings"].dump(), Contains("overflow"));
    REQUIRE(project.post("/api/save", edit).status == Status::ok);
    const auto english = json::parse(project.get("/api/project", {{"language", "en"}}).body);
    CHECK(english["genders"] == json{"feminine"});
    CHECK(english["forms"] == json{"plural"});
}

TEST_CASE("a warning is silenced, a word is listed and a draft is begun, without the YAML", "[fields]") {
    auto& project = ServedProject::fresh();
    const auto turn = [&](const std::string& name, const std::string& value, bool on) {
        const json wanted = {{"name", name},
                             {"language", "en"},
                             {"key", project.row("en", "試驗之五")["key"]},
                             {"values", json::array({value})},
                             {"on", on}};
        REQUIRE(project.post("/api/switch", wanted).status == Status::ok);
    };
    turn("allow", "glossary", true);
    CHECK_THAT(project.read(ServedProject::english_file),
               Contains("試驗之五:\n  text: Fifth trial\n  allow: [glossary]\n"));
    turn("allow", "glossary", false);
    CHECK(project.row("en", "試驗之五")["allow"].empty());

    auto settings = project.read("strings/en/language.yaml");
    turn("words", "a, b", true);
    turn("draft", "", true);
    settings.insert(settings.find(']', settings.find("words:")), ", \"a, b\"");
    CHECK(project.read("strings/en/language.yaml") == settings + "draft: true\n");
}

}  // namespace xq::test
