// A game is a folder and one entry in one list, and older saves outlast it.
#include <catch2/catch.hpp>

#include "pipeline/game/content/save_keys.hpp"
#include "pipeline/project/build.hpp"
#include "tests/engine/scenes/story/walk.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/project/project_copy.hpp"

namespace xq::test {
namespace {

std::string beside_test(const std::string& name) {
    return read_file(source_dir() / "tests/engine/scenes/story" / name).value();
}

/// Written by the ROM of commit 32c4b01, by pad: English, picture pieces, the first puzzle solved, one game of xiangqi
/// resigned, and another left after b2e2 and its reply.
std::string released_save() {
    return beside_test("release-1.0.0.srm");
}

void check_released_game_goes_on(host::Console& console) {
    settle(console);
    tap(console, host::button::a, 3);
    REQUIRE(console.word("match_playing") != 0);
    CHECK(console.word("xiangqi_ply") == 2);
    CHECK(console.word("xiangqi_history") == 0x1613);
    CHECK(console.word("art_set") == 1);
    CHECK(console.word("match_records", 18 + 14) == 1);
    CHECK(console.word("save_marks_size") == 4);
}

host::Cartridge with_knock(const ProjectCopy& project) {
    project.write("engine/games/knock/game.s", beside_test("knock/game.s"));
    project.write("strings/source/knock.yaml", beside_test("knock/knock.yaml"));
    std::string list = project.read("strings/source/chapters.yaml");
    project.write("strings/source/chapters.yaml", list.replace(list.find("mahjong]"), 8, "mahjong, knock]"));

    std::string story = project.read("strings/source/story.yaml");
    project.write("strings/source/story.yaml", story.replace(story.find("game: banqi"), 11, "game: knock"));
    REQUIRE(build_project({project.path(), project.path("out")}).wrote_rom);
    return host::Cartridge::load(project.path("out") / rom_file);
}

}  // namespace

TEST_CASE("a save that the release wrote opens whole, with its game") {
    host::Console console(built_cartridge(), host::Core::performance, released_save());
    settle(console);
    Save expected = decode(released_save(), 0).value();
    ++expected.boots;
    CHECK(stored(console) == expected);
    check_released_game_goes_on(console);
}

TEST_CASE("no game takes the place of the unfinished one without asking") {
    namespace button = host::button;
    host::Console console(built_cartridge(), host::Core::performance, released_save());
    const std::string unfinished = decode(released_save(), 0).value().game;
    const std::string entry = GENERATE("BANQI", "STORY");
    open_from_title(console, entry);
    tap(console, entry == "STORY" ? button::a : button::b);
    tap(console, button::start);
    CHECK(console.word("speech_string") == console.symbol("TEXT_MATCH_REPLACE"));
    answer(console, 0);
    CHECK(console.word("match_playing") == 0);
    CHECK(stored(console).game == unfinished);

    console.power_cycle();
    open_from_title(console, entry);
    tap(console, button::a, entry == "STORY" ? 1 : 0);
    tap(console, button::start);
    answer(console, 1);
    await_game(console);
    CHECK(stored(console).game != unfinished);
}

TEST_CASE("a game that is added to the list is in the hall, the saves, the scores and the story") {
    namespace button = host::button;
    constexpr int its_wins = 3 * 18 + 12;
    const ProjectCopy project;
    const host::Cartridge cartridge = with_knock(project);
    CHECK(cartridge.symbols.at("knocks") == cartridge.symbols.at("banqi_game") / 0x1000 * 0x1000);
    {
        host::Console console(cartridge, host::Core::performance, released_save());
        check_released_game_goes_on(console);
    }
    {
        Save full;
        full.marks.assign(352, 7);
        full.marks.back() = 8;
        host::Console console(cartridge, host::Core::performance, encode(full));
        settle(console);
        console.power_cycle();
        settle(console);
        CHECK(console.word("save_marks_size") == 4 * (352 - 5));
        CHECK(console.word("save_marks", 4 * (352 - 6)) == 8);
    }

    host::Console console(cartridge, host::Core::performance);
    open_from_title(console, "KNOCK");
    tap(console, button::b);
    tap(console, button::a, 3);
    REQUIRE(console.word("knocks") == 2);
    console.power_cycle();
    settle(console);
    tap(console, button::a, 4);
    REQUIRE(console.word("match_result_stage") != 0);

    console.power_cycle();
    open_from_title(console, "SETTINGS");
    CHECK(console.word("match_records", its_wins) == 1);
    tap(console, button::up, 2);
    tap(console, button::a);
    const auto no_wins = slot_pixels(console, "SCORES", "SCORE");
    tap(console, button::right, 2);
    CHECK(console.word("scores_first_game") == 3);
    CHECK((slot_pixels(console, "SCORES", "SCORE") != no_wins));
    save_screenshot(console, "scores-of-a-fourth-game");

    console.power_cycle();
    open_from_title(console, "STORY");
    tap(console, button::a);
    skip_scene(console);
    tap(console, button::a, 3);
    const std::uint32_t won = save_key("chapter", chapter_ids.front());
    CHECK(console.call("save_has_mark", {.a = static_cast<int>(won & 0xFFFF), .y = static_cast<int>(won >> 16)}).carry);
}

}  // namespace xq::test
