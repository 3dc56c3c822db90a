// What the story view asks of the server.
#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <random>
#include <set>

#include "tests/pipeline/web/served_project.hpp"

namespace xq::test {
namespace {

using Catch::Contains;
using nlohmann::json;
using serve::Status;

constexpr const char* story_file = "strings/source/trial-story.yaml";

// "0/lines/2" as a path.
json path_of(const std::string& steps) {
    const std::filesystem::path path(steps);
    return std::vector<std::string>(path.begin(), path.end());
}

std::vector<json> trial_works(ServedProject& project) {
    std::vector<json> works;
    const auto story = project.story();
    std::copy_if(story["works"].begin(), story["works"].end(), std::back_inserter(works),
                 [](const json& work) { return work["file"] == story_file; });
    return works;
}

serve::Response ask(ServedProject& project, json edit) {
    edit.update({{"file", story_file}, {"digest", trial_works(project).at(0)["digest"]}});
    return project.post("/api/story", edit);
}

void gather(const json& owner, std::vector<json>& lists, std::vector<json>& items) {
    for (const auto& list : owner["lists"]) {
        lists.push_back(list);
        for (const auto& item : list["items"]) {
            items.push_back(item);
            items.back()["among"] = list["kind"];
            gather(item, lists, items);
        }
    }
}

const Project& loaded(ServedProject& project) {
    return project.workspace().state().snapshot->project();
}

std::multiset<std::string> trial_sentences(ServedProject& project) {
    std::multiset<std::string> sentences;
    for (const auto& string : loaded(project).script.strings) {
        if (string.where.file == story_file) {
            sentences.insert(string.text);
        }
    }
    return sentences;
}

json random_edit(ServedProject& project, std::mt19937& random, const std::string& action) {
    std::vector<json> lists;
    std::vector<json> items;
    for (const auto& work : trial_works(project)) {
        gather(work, lists, items);
    }
    std::erase_if(items, [&](const json& item) { return action == "speaker" && item["kind"] != "line"; });
    const auto item = items.empty() ? json{{"path", json::array()}} : items[random() % items.size()];
    std::erase_if(lists, [&](const json& list) { return action == "move" && list["kind"] != item["among"]; });
    const auto& list = lists[random() % lists.size()];
    auto place = list["path"];
    place.push_back(std::to_string(random() % (list["items"].size() + 1)));
    return {{"action", action},
            {"item", item["path"]},
            {"place", place},
            {"value", random() % 3 == 0 ? "" : "black-cannon"}};
}

}  // namespace

TEST_CASE("a line is added, worded and cast, and every language gets its key", "[story]") {
    auto& project = ServedProject::fresh();
    auto expected = project.read(story_file);
    REQUIRE(ask(project, {{"action", "add"}, {"place", path_of("0/lines/2/choice/1/lines/0")}}).status == Status::ok);
    const std::string typed = "- 排練: \"#己\"";
    REQUIRE(project.post("/api/save", project.edit("zh-Hant", "New line 1", typed)).status == Status::ok);
    REQUIRE(
        ask(project, {{"action", "speaker"}, {"item", path_of("0/lines/2/choice/1/lines/0")}, {"value", "red-cannon"}})
            .status == Status::ok);
    expected.insert(
        expected.find("    - if:"),
        "          lines:\n            - speaker: red-cannon\n              text: \"- 排練: \\\"#己\\\"\"\n");
    CHECK(project.read(story_file) == expected);
    CHECK(project.row("en", typed)["speaker"] == "red-cannon");
    CHECK_THAT(project.read("strings/ko/trial-story.yaml"), Contains("#己") && !Contains("New line"));
}

TEST_CASE("an edit that would spoil the story, or that met a change on disk, writes nothing", "[story]") {
    auto& project = ServedProject::fresh();
    const json stale = {{"action", "remove"},
                        {"item", path_of("0/lines/1")},
                        {"file", story_file},
                        {"digest", trial_works(project).at(0)["digest"]}};
    REQUIRE(ask(project, {{"action", "remove"}, {"item", path_of("1/cards/0")}}).status == Status::ok);
    project.replace(story_file, "    - 排練乙\n", "    - 排練新\n    - 排練乙\n");
    const auto theirs = project.read(story_file);
    CHECK_THAT(project.post("/api/story", stale).body, Contains("changed on disk"));
    CHECK_THAT(ask(project, {{"action", "undo"}}).body, Contains("has changed since"));
    CHECK_THAT(ask(project, {{"action", "remove"}, {"item", path_of("1/cards/0")}}).body, Contains("no cards"));
    CHECK(ask(project, {{"action", "speaker"}, {"item", path_of("0/lines/0")}, {"value", "nobody"}}).status ==
          Status::conflict);
    for (const json& wrong : {json{{"action", "move"}, {"item", path_of("0/lines/0")}, {"place", path_of("1/cards/0")}},
                              json{{"action", "picture"}, {"item", path_of("1/cards/0")}, {"value", "chapter-1"}},
                              json{{"action", "remove"}, {"item", path_of("0/backdrop")}},
                              json{{"action", "backdrop"}, {"item", path_of("0/lines/0")}}}) {
        CHECK(ask(project, wrong).status == Status::bad_request);
    }
    CHECK(project.read(story_file) == theirs);
}

TEST_CASE("random edits of a story lose no comment and no translation, and can all be undone", "[story]") {
    auto& project = ServedProject::fresh();
    const auto original = project.read(story_file);
    const auto sentences = trial_sentences(project);
    std::map<std::string, std::string> english;
    for (const auto& sentence : sentences) {
        english[sentence] = loaded(project).language("en").find(sentence)->wording.text;
    }
    const auto check_translations = [&] {
        const auto now = trial_sentences(project);
        for (const auto& [sentence, text] : english) {
            const auto* entry = loaded(project).language("en").find(sentence);
            CAPTURE(sentence);
            if (now.contains(sentence)) {
                CHECK((entry != nullptr && entry->wording.text == text && entry->was.text.empty()));
            } else {
                CHECK_THAT(project.read("strings/en/obsolete.yaml"), Contains(fmt::format("{}: {}", sentence, text)));
            }
        }
    };
    const std::vector<std::string> actions = {"move", "remove", "add", "speaker", "move", "add"};
    std::mt19937 random(18);
    int made = 0;
    for (std::size_t step = 0; step < (full_run() ? 90 : 3); ++step) {
        const auto& action = actions[step % actions.size()];
        const auto edit = random_edit(project, random, action);
        const auto before = project.read(story_file);
        const auto had = trial_sentences(project);
        const auto answer = ask(project, edit);
        const auto after = project.read(story_file);
        const auto has = trial_sentences(project);
        CAPTURE(edit.dump(), answer.body, before, after);
        made += after != before ? 1 : 0;
        if (answer.status != Status::ok) {
            CHECK(after == before);
        } else if (action == "add" || action == "remove") {
            CHECK(std::ranges::includes(action == "add" ? has : had, action == "add" ? had : has));
            CHECK(has != had);
        } else {
            CHECK(has == had);
        }
        CHECK_FALSE(project.workspace().state().snapshot->text().findings.has_errors());
        CHECK_THAT(after, Contains("# About the first.") && Contains("# The hero.") && Contains("# In a branch.") &&
                              Contains("# About the card."));
        check_translations();
    }
    CHECK(made >= 2);
    for (; made > 0; --made) {
        REQUIRE(ask(project, {{"action", "undo"}}).status == Status::ok);
    }
    CHECK(project.read(story_file) == original);
    check_translations();
    CHECK_THAT(project.read("strings/en/trial-story.yaml"), Contains("Line A  # On A."));
}

}  // namespace xq::test
