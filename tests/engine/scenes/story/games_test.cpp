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

// The ROM of commit 32c4b01 wrote released_save() by pad: English, picture pieces, the first puzzle solved, one game of
// xiangqi resigned, and another left after b2e2 and its reply.
void check_released_game_goes_on(host::Console& console) {
    go_to_hall(console);
    tap(console, host::button::a, 2);
    REQUIRE(console.word("match_playing") != 0);
    CHECK(console.word("xiangqi_ply") == 2);
    CHECK(console.word("xiangqi_history") == 0x1613);
    CHECK(console.word("art_set") == 1);
    CHECK(console.word("match_records", game_record_size + 14) == 1);
    CHECK(console.word("save_marks_size") == 4);
}

host::Cartridge with_knock(const ProjectCopy& project) {
    project.write("engine/games/knock/game.s", beside_test("knock/game.s"));
    project.write("strings/source/knock.yaml", beside_test("knock/knock.yaml"));
    std::string list = project.read("strings/source/chapters.yaml");
    project.write("strings/source/chapters.yaml", list.replace(list.find("jieqi]"), 6, "jieqi, knock]"));

    std::string story = project.read("strings/source/story.yaml");
    project.write("strings/source/story.yaml", story.replace(story.find("game: banqi"), 11, "game: knock"));
    REQUIRE(build_project({project.path(), project.path("out")}).wrote_rom);
    return host::Cartridge::load(project.path("out") / rom_file);
}

}  // namespace

TEST_CASE("the games of saves that the release wrote go on", "[saves]") {
    namespace button = host::button;
    host::Console console(built_cartridge(), host::Core::performance, released_save());
    check_released_game_goes_on(console);
    console.power_cycle();
    check_released_game_goes_on(console);

    // In Korean, the story's first game after four flips; and in Vietnamese, a hand of mahjong.
    for (const auto& [name, presses, state] : {std::tuple("story", 3, "banqi_game"), {"mahjong", 2, "mahjong_game"}}) {
        CAPTURE(name);
        const std::string old_save = released_save("release-1.0.0-" + std::string(name) + ".srm");
        const std::string kept = decode_version_1(old_save).games.at(0).substr(kept_header_size);
        host::Console other(built_cartridge(), host::Core::performance, old_save);
        go_to_hall(other);
        tap(other, button::a, presses);
        CHECK(other.word("match_playing") != 0);
        CHECK(other.bytes(state, static_cast<int>(kept.size())) == kept);
    }
}

TEST_CASE("each game and the story keep an unfinished game of their own", "[saves]") {
    namespace button = host::button;
    host::Console console(built_cartridge(), host::Core::performance, released_save());
    std::vector<std::string> games = decode_version_1(released_save()).games;
    for (const std::string entry : {"BANQI", "STORY", "MAHJONG"}) {
        CAPTURE(entry);
        open_from_title(console, entry);
        tap(console, button::a);
        tap(console, button::start, entry == "STORY" ? 1 : 2);
        await_game(console);
        REQUIRE(console.run_until([&] { return console.word("match_kept") != 0; }, 300));
        settle(console);
        games.push_back(stored(console).games.back());
        CHECK(stored(console).games == games);
        console.power_cycle();
    }
    open_from_title(console, "XIANGQI");
    tap(console, button::a);
    CHECK(console.word("xiangqi_history") == 0x1613);
    CHECK(stored(console).games.size() == games.size());
}

TEST_CASE("no chapter's game takes the place of another's without asking", "[saves]") {
    namespace button = host::button;
    Save save = after_chapters(1);
    save.games = decode_version_1(released_save("release-1.0.0-story.srm")).games;
    host::Console console(built_cartridge(), host::Core::performance, encode(save));
    for (const int replace : {0, 1}) {
        open_from_title(console, "STORY");
        tap(console, button::right);
        tap(console, button::a);
        skip_scene(console);
        CHECK(console.word("speech_string") == console.symbol("TEXT_MATCH_REPLACE"));
        answer(console, replace);
        if (replace == 1) {
            await_game(console);
        }
        CHECK(stored(console).games.size() == 1);
        CHECK((stored(console).games == save.games) == (replace == 0));
        console.power_cycle();
    }
}

TEST_CASE("a game that is added to the list is in the hall, the saves, the scores and the story") {
    namespace button = host::button;
    const ProjectCopy project;
    const host::Cartridge cartridge = with_knock(project);
    const int its_wins = cartridge.symbols.at("GAME_KNOCK") * game_record_size + 12;
    CHECK(cartridge.symbols.at("knocks") == cartridge.symbols.at("banqi_game") / 0x1000 * 0x1000);
    {
        host::Console console(cartridge, host::Core::performance, released_save());
        check_released_game_goes_on(console);
    }
    {
        Save old;
        old.records.at(its_wins) = 9;
        const int further_games = cartridge.symbols.at("GAME_COUNT") - 3;
        host::Console console(cartridge, host::Core::performance, encode_version_1(old, further_games));
        settle(console);
        CHECK(stored(console).records == old.records);
    }

    host::Console console(cartridge, host::Core::performance);
    open_from_title(console, "KNOCK");
    tap(console, button::b);
    tap(console, button::a, 3);
    REQUIRE(console.word("knocks") == 2);
    console.power_cycle();
    go_to_hall(console);
    tap(console, button::a, 3);
    REQUIRE(console.word("match_result_stage") != 0);

    console.power_cycle();
    open_from_title(console, "SETTINGS");
    CHECK(console.word("match_records", its_wins) == 1);
    tap(console, button::up, 2);
    tap(console, button::a);
    const auto second_rows_wins = [&] { return screen_pixels(console, 88, 116, 48, 19); };
    const auto no_wins = second_rows_wins();
    tap(console, button::right, 2);
    CHECK(console.word("scores_first_game") == 3);
    CHECK((second_rows_wins() != no_wins));
    save_screenshot(console, "scores-of-an-added-game");

    console.power_cycle();
    open_from_title(console, "STORY");
    tap(console, button::a);
    skip_scene(console);
    tap(console, button::a, 3);
    const std::uint32_t won = save_key("chapter", chapter_ids.front());
    CHECK(console.call("save_has_mark", {.a = static_cast<int>(won & 0xFFFF), .y = static_cast<int>(won >> 16)}).carry);
}

}  // namespace xq::test
