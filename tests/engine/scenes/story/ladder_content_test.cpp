// A ladder is content: a game gets one by describing it, and a chapter may name a rung.
#include <catch2/catch.hpp>

#include "pipeline/project/build.hpp"
#include "tests/engine/scenes/story/walk.hpp"
#include "tests/support/match/ladder.hpp"
#include "tests/support/project/project_copy.hpp"

namespace xq::test {
namespace {

std::string rung_line(const std::string& id, const std::string& level, const std::string& opponent) {
    return "    - {rung: " + id + ", level: " + level + ", opponent: " + opponent +
           ", name: 呼嚕, says: 車先走。少說話。}\n";
}

// In place of the shipped one.
void give_mahjong(const ProjectCopy& project, const std::string& rungs) {
    std::string shipped = project.read("strings/source/ladders.yaml");
    const std::size_t start = shipped.find("- ladder: mahjong");
    project.write("strings/source/ladders.yaml", shipped.erase(start, shipped.find("\n\n", start) - start));
    project.write("strings/source/mine.yaml", "- ladder: mahjong\n  rungs:\n" + rungs);
}

}  // namespace

TEST_CASE("a ladder is a few lines of content, and a chapter plays a rung", "[ladder]") {
    const ProjectCopy project;
    give_mahjong(project, rung_line("low", "easy", "red-horse") + rung_line("high", "hard", "black-chariot"));
    project.replace("strings/source/story.yaml", "level: easy", "level: rung-2");
    REQUIRE(build_project({project.path(), project.path("out")}).wrote_rom);
    host::Console console(host::Cartridge::load(project.path("out") / rom_file), host::Core::performance);

    open_from_title(console, "MAHJONG");
    tap(console, host::button::b);
    tap(console, host::button::a);
    await_ladder(console);
    tap(console, host::button::right, 3);
    CHECK(console.word("ladder_cursor") == 1);
    tap(console, host::button::a);
    REQUIRE(console.word("match_playing") != 0);
    CHECK(console.word("match_setup", 2) == static_cast<int>(xqref::Level::hard));
    CHECK(console.word("match_cast", 2) == console.symbol("CAST_BLACK_CHARIOT"));

    console.power_cycle();
    open_from_title(console, "STORY");
    save_screenshot(console, "chapter-at-a-rung");
    tap(console, host::button::a);
    skip_scene(console);
    await_game(console);
    CHECK(console.word("match_setup", 2) == static_cast<int>(xqref::rung(2)));
}

TEST_CASE("the mistakes in a ladder are all reported in one run", "[ladder]") {
    const ProjectCopy project;
    give_mahjong(project, rung_line("a", "easy", "red-horse") + rung_line("b", "easy", "red-horse") +
                              rung_line("a", "rung-9", "red-hose") + rung_line("c", "rung-1", "red-horse") +
                              "- ladder: go\n  rungs: []\n");
    project.replace("strings/source/story.yaml", "game: mahjong\n  level: ", "game: mahjong\n  level: rung-3 #");
    const ProcessResult result = project.xqpack({"check"});
    CHECK(result.status == 1);
    for (const char* message :
         {"has this level too", "[unknown-level]", "[unknown-speaker]", "[unknown-game]", "only three levels",
          "this ladder has no rungs", "has no rung of this level", "mine.yaml:5:14"}) {
        CHECK_THAT(result.out + result.err, Catch::Contains(message));
    }
}

}  // namespace xq::test
