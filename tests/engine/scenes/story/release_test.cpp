// A story that was written for release 1.0.0, on today's stage.
#include <catch2/catch.hpp>

#include "pipeline/project/build.hpp"
#include "pipeline/snes/verify/verify.hpp"
#include "tests/engine/scenes/story/walk.hpp"
#include "tests/support/project/project_copy.hpp"

namespace xq::test {

TEST_CASE("a project of the release with a chapter and a language of its own opens whole", "[theatre]") {
    const ProjectCopy copy;
    copy.put_back_to_release({"french", "german-story"});
    const auto upgraded = copy.xqpack({"upgrade"});
    REQUIRE(upgraded.status == 0);
    CHECK_THAT(upgraded.out, !Catch::Contains("conflicts"));
    REQUIRE(copy.xqpack({"update"}).status == 0);
    CHECK_THAT(copy.read("strings/source/story.yaml"),
               Catch::Contains("# Our own chapter.\n- chapter: picnic") && Catch::Contains("She is proud of them.") &&
                   Catch::Contains("  game: banqi\n  level: normal\n  opponent: black-soldier") &&
                   Catch::Contains("text: 輸的人掃地！大家快躲好！\n      hop: [red-soldier, black-soldier]"));

    const Build built = build_project({.project = copy.path(), .out = copy.path("out"), .languages = {"de"}});
    REQUIRE(built.wrote_rom);
    const Project& project = built.text.project;
    const Language& german = project.language("de");
    const auto is_german = [&](const SourceString& string) {
        const auto* translation = german.find(string.text);
        return translation != nullptr && translation->wording_for(string) != nullptr;
    };
    CHECK(std::ranges::count_if(project.script.strings, is_german) == 10);
    CHECK(german.find("掃把也很高興認識你。")->wording.text == "Der Besen freut sich auch.");
    CHECK(std::ranges::count(built.findings.list(), "staging", &Finding::kind) == 0);

    const auto cartridge = host::Cartridge::load(copy.path("out") / rom_file);
    const auto verified =
        verify_language(cartridge, project, typeset_language(project, built.text.fonts, german).layout,
                        [&](const screens::Stage&, const screens::Place& place) {
                            return is_german(project.script.strings.at(place.text.string));
                        });
    CHECK(verified.pages >= 10);
    CHECK(verified.findings.empty());

    host::Console console(cartridge, host::Core::performance, encode(after_chapters(1)));
    open_from_title(console, "STORY");
    CHECK(console.word("story_chapter") == 1);
    tap(console, host::button::a);
    CHECK(read_scene(console) == 3);
    await_game(console);
}

}  // namespace xq::test
