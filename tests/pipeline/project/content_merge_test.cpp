#include "pipeline/project/install/content_merge.hpp"

#include <catch2/catch.hpp>

#include "pipeline/project/install/template.hpp"
#include "pipeline/translate/edit/outline.hpp"
#include "pipeline/translate/edit/text_file.hpp"
#include "tests/support/environment.hpp"

using namespace xq;
using Catch::Contains;

namespace {

using Tree = std::map<std::string, std::string>;

struct Upgraded {
    Tree files;
    std::string conflicts;
};

Upgraded upgraded(const Tree& base, const Tree& ours, const Tree& theirs) {
    const auto files_of = [](const Tree& tree) {
        Files files;
        for (const auto& [name, bytes] : tree) {
            files.push_back({name, bytes});
        }
        return files;
    };
    const auto merged = merge_content({files_of(base), files_of(ours), files_of(theirs)});
    Upgraded result{ours};
    for (const auto& [name, bytes] : merged.changes) {
        result.files.erase(name);
        if (bytes) {
            result.files[name] = *bytes;
        }
    }
    for (const auto& conflict : merged.conflicts) {
        result.conflicts += conflict + "\n";
    }
    return result;
}

std::string merged_file(const std::string& name, const std::string& base, const std::string& ours,
                        const std::string& theirs, const std::string& conflicts = "") {
    auto result = upgraded({{name, base}}, {{name, ours}}, {{name, theirs}});
    CHECK(result.conflicts == conflicts);
    return result.files[name];
}

const std::string boxes_name = "strings/boxes.yaml";
const std::string source_name = "strings/source/a.yaml";

}  // namespace

TEST_CASE("every shipped YAML file is put together again from its outline") {
    for (const auto& file : read_content(test::source_dir())) {
        if (file.name.ends_with(".yaml")) {
            CHECK(edit::outline_of(file.bytes, edit::TextFile(file).root).lines() == file.bytes);
        }
    }
}

TEST_CASE("a widened box also gets its new fields, and its screen's") {
    CHECK(merged_file(boxes_name,
                      "boxes:\n  a: {size: [8, 8], pages: true}\nscreens:\n  s:\n    boxes:\n      a: [1, 2]\n",
                      "boxes:\r\n  a: {size: [9, 8], pages: true}  # Wider.\r\n  mine: {size: [1, 1]}\r\n"
                      "screens:\r\n  s:\r\n    boxes:\r\n      a: [1, 2]\r\n",
                      "# New.\nboxes:\n  a: {size: [8, 8], pages: true, ink: dark}\n  b: {size: [2, 2]}\n"
                      "screens:\n  s:\n    backdrop: hall\n    boxes:\n      a: [3, 4]\n") ==
          "# New.\r\nboxes:\r\n  # Wider.\r\n  a: {size: [9, 8], pages: true, ink: dark}\r\n  b: {size: [2, 2]}\r\n"
          "  mine: {size: [1, 1]}\r\nscreens:\r\n  s:\r\n    backdrop: hall\r\n    boxes:\r\n      a: [3, 4]\r\n");
}

TEST_CASE("where both have changed a value, the user's stays and is reported") {
    CHECK(merged_file(boxes_name, "boxes:\n  a: {size: [8, 8], ink: x}\n", "boxes:\n  a: {size: [9, 8], ink: x}\n",
                      "boxes:\n  a: {size: [7, 8], ink: y}\n",
                      "strings/boxes.yaml: boxes > a > size: yours stays; the new version has [7, 8]\n") ==
          "boxes:\n  a: {size: [9, 8], ink: y}\n");
    CHECK(merged_file(source_name, "- id: a\n  text: 一\n- id: b\n  text: 二\n",
                      "- id: a\n  text: 壹\n- id: b\n  text: 二\n", "- id: b\n  text: 二\n",
                      source_name + ": id a: the new version has no use for it; yours is kept as a comment\n") ==
          "# - id: a\n#   text: 壹\n- id: b\n  text: 二\n");
}

TEST_CASE("an alias outlives its anchor, and a box that the user's string needs outlives its removal") {
    CHECK(merged_file("art/a.yaml", "colours:\n  a: &g [x, y]\n", "colours:\n  a: &g [x, y]\n  b: *g\n",
                      "colours:\n  a: [x, z]\n") == "colours:\n  a: [x, z]\n  b: [x, y]\n");
    const Tree base = {{boxes_name, "boxes:\n  a: {size: [1, 1]}\n  b: {size: [2, 2]}\n  c: {size: [3, 3]}\n"}};
    auto ours = base;
    ours[source_name] = "- {text: 一, box: b}\n";
    CHECK(upgraded(base, ours, {{boxes_name, "boxes:\n  a: {size: [1, 1]}\n"}}).files[boxes_name] ==
          "boxes:\n  a: {size: [1, 1]}\n  b: {size: [2, 2]}\n");
}

TEST_CASE("list items gain their ids, though the user has reworded, added and removed some") {
    CHECK(merged_file(
              source_name, "- list: l\n  items:\n    - text: 開\n    - text: 關\n    - text: 慢\n    - text: 快\n",
              "- list: l\n  items:\n  - text: 打開來\n  - text: 關\n  - text: 我的\n  - text: 快\n  - text: 最後\n",
              "- list: l\n  items:\n    - id: a\n      text: 開\n    - id: b\n      text: 關掉\n"
              "    - id: c\n      text: 慢\n    - id: d\n      text: 快\n    - id: e\n      text: 新\n") ==
          "- list: l\n  items:\n  - id: a\n    text: 打開來\n  - id: b\n    text: 關掉\n  - id: c\n    text: 我的\n"
          "  - id: d\n    text: 快\n  - id: e\n    text: 新\n  - text: 最後\n");
}

TEST_CASE("a removed chapter stays away, and a removed string that the engine names comes back") {
    const std::string both = "- id: a\n  text: 一\n- chapter: c\n  title: 二\n";
    CHECK(merged_file(source_name, both, "- chapter: mine\n  title: 三\n", both) ==
          "- id: a\n  text: 一\n- chapter: mine\n  title: 三\n");
}

TEST_CASE("a renamed or split file stays so, and gets the new entries and changes") {
    const std::string old_art = "version: 1\npictures:\n  a: {kind: x}\n  b: {kind: x}\n  c: {kind: x}\n";
    const Tree ours = {{"art/mine.yaml", "version: 1\npictures:\n  a: {kind: x}\n  b: {kind: x}\n"},
                       {"art/more.yaml", "pictures:\n  c: {kind: x}\n"}};
    const std::string added = "version: 1\ncolours:\n  k: red\npictures:\n  a: {kind: y}\n  b: {kind: x}\n";
    CHECK(
        upgraded({{"art/a.yaml", old_art}}, ours, {{"art/a.yaml", added + "  c: {kind: z}\n  d: {kind: x}\n"}}).files ==
        Tree{{"art/mine.yaml", added + "  d: {kind: x}\n"}, {"art/more.yaml", "pictures:\n  c: {kind: z}\n"}});
}

TEST_CASE("an edit follows its entry to the file that the new version has moved it to") {
    const std::string b = "strings/source/b.yaml";
    CHECK(upgraded({{source_name, "- id: a\n  text: 一\n"}}, {{source_name, "- id: a\n  text: 壹\n"}},
                   {{b, "# B.\n- id: n\n  text: 新\n- id: a\n  text: 一\n  box: x\n"}})
              .files == Tree{{b, "# B.\n- id: n\n  text: 新\n- id: a\n  text: 壹\n  box: x\n"}});
}

TEST_CASE("translations follow the source as it is merged") {
    const auto project = [](const std::string& source, const std::string& english) {
        return Tree{{source_name, source}, {"strings/en/language.yaml", "name: E\n"}, {"strings/en/a.yaml", english}};
    };
    const auto source = [](const std::string& a, const std::string& b, const std::string& c) {
        return "- {id: a, text: " + a + "}\n- {id: b, text: " + b + "}\n- {id: c, text: " + c + "}\n";
    };
    auto ours = project(source("一", "二", "參"), "一: Mine\n二: Two\n參: Three\n");
    ours["strings/fr/language.yaml"] = "name: F\n";
    ours["strings/fr/a.yaml"] = "一: Un\n二: \"\"\n";
    auto result = upgraded(project(source("一", "二", "三"), "一: One\n二: Two\n三: Three\n"), ours,
                           project(source("甲", "乙", "丙"), "甲: A\n乙: B\n丙: C\n"));
    CHECK(result.files[source_name] == source("甲", "乙", "參"));
    CHECK(result.files["strings/en/a.yaml"] == "甲:\n  text: Mine\n  was: 一\n乙: B\n參: Three\n");
    CHECK(result.files["strings/fr/a.yaml"] == "甲:\n  text: Un\n  was: 一\n乙: \"\"\n");
    CHECK_THAT(result.conflicts,
               Contains("id c > text: yours stays") && Contains("甲: yours stays; the new version has A"));
}

TEST_CASE("a short wording stays, whatever the new version does to its sentence and its translation") {
    const auto project = [](const std::string& source, const std::string& english) {
        return Tree{{source_name, "- {id: a, text: " + source + "}\n"},
                    {"strings/en/language.yaml", "name: E\n"},
                    {"strings/en/a.yaml", source + ": " + english + "\n"}};
    };
    const std::string source = GENERATE("一", "甲");
    const std::string english = GENERATE("One", "First", "{text: First, allow: [glossary]}");
    auto result = upgraded(project("一", "One"), project("一", "{text: One, short: No. 1}"), project(source, english));
    CHECK_THAT(result.files["strings/en/a.yaml"], Contains(source + ":") && Contains("short: No. 1"));
}

TEST_CASE("a sentence that is reworded in several places has its translation carried once") {
    const Tree base = {{source_name, "- {id: a, text: 一}\n- {id: b, text: 一}\n"}};
    auto ours = base;
    ours["strings/fr/language.yaml"] = "name: F\n";
    ours["strings/fr/a.yaml"] = "一: Un\n";
    CHECK(upgraded(base, ours, {{source_name, "- {id: a, text: 甲}\n- {id: b, text: 甲}\n"}})
              .files["strings/fr/a.yaml"] == "甲:\n  text: Un\n  was: 一\n");
}

TEST_CASE("a song is merged by its lines") {
    const std::string song = "mml/songs/a.mml";
    CHECK(merged_file(song, "a\nb\nc\n", "A\r\nb\r\nc\r\n", "a\nb\nC\n") == "A\r\nb\r\nC\r\n");
    CHECK(merged_file(song, "a\nb\nc\n", "A\nb\nc\n", "x\nb\nC\n",
                      song + ": where the new version changes the same lines, yours stay\n") == "A\nb\nC\n");
}

TEST_CASE("both sides' new words join a language's list") {
    CHECK(merged_file("strings/en/language.yaml", "words: [a]\n", "words: [a, mine]\n", "words: [a, b]\n") ==
          "words: [a, b, mine]\n");
}
