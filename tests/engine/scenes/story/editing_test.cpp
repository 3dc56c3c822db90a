// Content is added by editing YAML and nothing else.
#include <catch2/catch.hpp>
#include <set>

#include "pipeline/game/content/save_keys.hpp"
#include "pipeline/project/build.hpp"
#include "pipeline/snes/verify/expected.hpp"
#include "tests/engine/scenes/story/walk.hpp"
#include "tests/support/project/project_copy.hpp"

namespace xq::test {
namespace {

using host::Console;
namespace button = host::button;

void insert_before(const ProjectCopy& project, const std::string& file, const std::string& anchor,
                   const std::string& text) {
    std::string bytes = project.read(file);
    REQUIRE(bytes.find(anchor) != std::string::npos);
    project.write(file, bytes.insert(bytes.find(anchor), text));
}

// Whether the first page of a Chinese string is on the screen, as the layout has it.
bool shows(const Console& console, const LoadedText& loaded, int string, const std::string& slot_name) {
    const BoxSet& boxes = loaded.project.boxes;
    const Slot& slot = boxes.slots.at(console.symbol(slot_name));
    const auto layout = typeset_language(loaded.project, loaded.fonts, loaded.project.languages.front()).layout;
    const Page& page = layout.strings.at(string).cases.at(0).pages.at(0);
    const Box& box = boxes.boxes.at(slot.box);
    ExpectedPicture wanted;
    wanted.add(page, boxes, slot, Image(box.width, box.height, boxes.inks.at(slot.ink).colours.front()));
    return !page.ink.empty() && wanted.differing_pixels(console.screen()) == 0;
}

int string_with_text(const LoadedText& loaded, const std::string& text) {
    const auto& strings = loaded.project.script.strings;
    const auto found = std::ranges::find(strings, text, &SourceString::text);
    REQUIRE(found != strings.end());
    return static_cast<int>(found - strings.begin());
}

constexpr const char* added_chapter = R"(- chapter: picnic
  title: 去野餐
  backdrop: chapter-2
  game: mahjong
  level: hard
  opponent: red-elephant
  before: [我們去野餐。]
  won: [好吃！]
  lost: [下雨了。]
)";

}  // namespace

TEST_CASE("a line, a card, a chapter and a language are added in YAML alone, and an older save opens whole") {
    Save older = after_chapters(2);
    older.language = "ko";
    older.marks.push_back(save_key("puzzle", "since-removed"));
    Console before(built_cartridge(), host::Core::performance, encode(older));
    settle(before);
    older = stored(before);

    const ProjectCopy project;
    insert_before(project, "strings/source/story.yaml", "- chapter: long-way-round", added_chapter);
    insert_before(project, "strings/source/story.yaml", "    - text: 營地裡來了",
                  "    - speaker: red-horse\n      text: 這是<em>新加</em>的一句話。\n");
    project.write("strings/source/rules.yaml", [&] {
        std::string rules = project.read("strings/source/rules.yaml");
        return rules.insert(rules.find("    - title:", rules.find("deck: rules-banqi")),
                            "    - title: 新的卡片\n      text: 先洗手，再下棋。\n");
    }());
    project.write("strings/de/language.yaml", "name: Deutsch\norder: 1\nfonts: [cubic]\n");
    const Build built = build_project({project.path(), project.path("out")});
    REQUIRE(built.wrote_rom);
    const LoadedText& loaded = built.text;
    const auto cartridge = host::Cartridge::load(project.path("out") / rom_file);

    Console console(cartridge, host::Core::performance, battery(before));
    open_from_title(console, "STORY");
    ++older.boots;
    CHECK(stored(console) == older);
    CHECK(console.word("text_language") == before.word("text_language") + 1);
    CHECK(console.word("story_chapter") == 1);
    tap(console, button::right, 4);
    CHECK(console.word("story_chapter") == 3);

    Console fresh(cartridge, host::Core::performance);
    open_from_title(fresh, "STORY");
    tap(fresh, button::a);
    fresh.run(60);
    CHECK(shows(fresh, loaded, string_with_text(loaded, "這是<em>新加</em>的一句話。"), "SLOT_SCENE_DIALOGUE"));
    skip_scene(fresh);
    const int card = string_with_text(loaded, "先洗手，再下棋。");
    CHECK(shows(fresh, loaded, card, "SLOT_WIDE_CARD_CARD_WIDE"));
    tap(fresh, button::a);
    CHECK_FALSE(shows(fresh, loaded, card, "SLOT_WIDE_CARD_CARD_WIDE"));
}

TEST_CASE("every mistake in a chapter is reported with its line, in one run") {
    const ProjectCopy project;
    project.write("strings/source/zz.yaml", R"(- chapter: river
  title: 去野餐
  backdrop: chapter-9
  game: chess
  level: gentle
  opponent: red-queen
  before:
    - speaker: red-solder
      text: 好吃！
  won: []
- ending: another
  title: 去野餐
  backdrop: chapter-1
  lines: [下雨了。]
)");
    const Build built = build_project({project.path(), project.path("out")});
    CHECK_FALSE(built.wrote_rom);
    std::set<std::pair<int, std::string>> errors;
    for (const auto& finding : built.findings.list()) {
        if (finding.severity == Severity::error) {
            CHECK(finding.where.file == "strings/source/zz.yaml");
            errors.emplace(finding.where.line, finding.kind);
        }
    }
    const decltype(errors) wanted = {{1, "duplicate-key"},   {1, "missing-field"},  {3, "unknown-backdrop"},
                                     {4, "unknown-game"},    {5, "unknown-level"},  {6, "unknown-speaker"},
                                     {8, "unknown-speaker"}, {10, "missing-field"}, {11, "duplicate-key"}};
    CHECK(errors == wanted);
}

}  // namespace xq::test
