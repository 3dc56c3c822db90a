// Staged scenes, choices and the kinds of chapter, played by pad.
#include <catch2/catch.hpp>

#include "pipeline/game/content/save_keys.hpp"
#include "pipeline/project/build.hpp"
#include "pipeline/snes/colour.hpp"
#include "pipeline/snes/screens/painter.hpp"
#include "pipeline/snes/theatre/tables.hpp"
#include "tests/engine/scenes/story/levels.hpp"
#include "tests/engine/scenes/story/walk.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/project/project_copy.hpp"
#include "xqref/position.hpp"

namespace xq::test {
namespace {

using host::Console;
using host::Core;
using theatre::Step;
namespace button = host::button;

// They come before the shipped chapters.
constexpr const char* own_story = R"(
- {character: cat, name: 小花, about: A kitten., voice: voice-low}
- {character: twin, name: 小草, portrait: cat}
- chapter: told
  title: 去野餐
  backdrop: chapter-2
  lines:
    - if: tea
      then: [{text: 上次是茶。}]
    - speaker: cat
      face: sleepy
      text: 要哪一個？
      choice:
        - {answer: 包子, remember: bun, lines: [{speaker: twin, face: happy, text: 熱的。, backdrop: chapter-3, music: lullaby}, 很香。]}
        - {answer: 茶, remember: tea}
        - {answer: 都不要, lines: [{text: 再見。, stop: true}]}
    - {leave: cat, enter: {red-horse: right}, hop: red-horse}
    - if: bun
      then: [吃飽了。]
      else: [喝飽了。]
- {chapter: riddle, title: 解題, backdrop: chapter-1, puzzle: far-end, before: [想一想。], won: [對了。]}
- chapter: class
  title: 上課
  backdrop: chapter-1
  lesson: one-step
  before: [聽好。]
  won: [下課。]
- lesson: one-step
  title: 一步
  about: 走一步。
  steps: [{position: 3k5/9/9/9/9/9/9/9/9/R3K4 w, say: 往前。, move: a0a1, wrong: 再來。}]
- {chapter: endgame, title: 殘局, backdrop: chapter-1, game: xiangqi, level: easy, opponent: cat,
   position: 3ak4/9/9/p8/9/9/9/9/9/1R1K5 w, before: [開始。], won: [贏了。], lost: [輸了。]}
- {chapter: variant, title: 連吃, backdrop: chapter-1, game: mahjong, level: easy, opponent: black-horse,
   rules: [five, generals], before: [開始。], won: [贏了。], lost: [輸了。]}
)";

Image cat_portrait() {
    Image image(48, 48);
    for (int y = 8; y < 48; ++y) {
        for (int x = 4; x < 30; ++x) {
            image.at(x, y) = {248, 0, 248, 255};
        }
    }
    return image;
}

struct OwnStory {
    ProjectCopy project;
    Build built = [this] {
        project.write("strings/source/own.yaml", own_story);
        project.replace("strings/source/chapters.yaml", "beside the board.\n  items:\n",
                        "beside the board.\n  items:\n    - {speaker: cat, text: 花花}\n");
        project.write("art/portrait-cat-neutral.png", encode_png(cat_portrait()));
        return build_project({project.path(), project.path("out")});
    }();
    host::Cartridge cartridge = host::Cartridge::load(project.path("out") / rom_file);
    std::vector<Step> steps = [this] {
        std::vector<Step> all;
        for (const auto& scene : built.text.content.scenes()) {
            all.insert(all.end(), scene.steps.begin(), scene.steps.end());
        }
        return all;
    }();

    [[nodiscard]] const Step& step(const Console& console) const {
        return steps.at(console.word("theatre_step") / console.symbol("THEATRE_STEP_SIZE"));
    }

    [[nodiscard]] std::string said(const Console& console) const {
        const int string = step(console).string;
        return string == no_string ? "" : built.text.project.script.strings.at(string).text;
    }

    [[nodiscard]] int number_of(const std::string& text) const {
        const auto& strings = built.text.project.script.strings;
        return static_cast<int>(std::ranges::find(strings, text, &SourceString::text) - strings.begin());
    }
};

const OwnStory& own() {
    static const OwnStory story;
    return story;
}

void come_to_rest(Console& console) {
    int calm_frames = 0;
    const auto is_calm = [&] {
        return console.word("actors_busy") == 0 && console.word("typewriter_state") != 1 &&
               console.word("screen_brightness") == 15;
    };
    REQUIRE(console.run_until([&] { return !in_scene(console) || (calm_frames = is_calm() ? calm_frames + 1 : 0) > 4; },
                              600));
    settle(console);
}

// Gives the lines that were shown, and the answer that the pointer started on.
std::string play_told(Console& console, int answer, int button = button::a) {
    std::string shown;
    tap(console, button::a);
    for (come_to_rest(console); in_scene(console); come_to_rest(console)) {
        if (own().step(console).kind == Step::Kind::answer) {
            shown += std::to_string(console.word("menu_cursor"));
            tap(console, button::down, (answer + 3 - console.word("menu_cursor")) % 3);
        } else {
            shown += own().said(console);
        }
        tap(console, button);
    }
    tap(console, button::left);
    return shown;
}

bool has_mark(const Console& console, std::string_view kind, std::string_view id) {
    return std::ranges::count(stored(console).marks, save_key(kind, id)) > 0;
}

std::string save_after(std::initializer_list<const char*> chapters) {
    Save save;
    for (const auto* chapter : chapters) {
        save.marks.push_back(save_key("chapter", chapter));
    }
    return encode(save);
}

void move_by_pad(Console& console, int from, int to) {
    for (const int square : {from, to}) {
        while (console.word("board_cursor") != square) {
            const int across = square % 9 - console.word("board_cursor") % 9;
            const int along = square / 9 - console.word("board_cursor") / 9;
            tap(console, across < 0   ? button::left
                         : across > 0 ? button::right
                         : along < 0  ? button::down
                                      : button::up);
        }
        tap(console, button::a);
    }
}

int pixels_of(const Console& console, Rgba colour) {
    return static_cast<int>(std::ranges::count(console.screen().pixels, to_bgr15(colour)));
}

}  // namespace

TEST_CASE("each answer has its own lines, and its mark lasts until another answer takes it back", "[theatre]") {
    Console console(own().cartridge, Core::performance, save_after({}));
    open_from_title(console, "STORY");
    CHECK(play_told(console, 0) == "0熱的。很香。吃飽了。");
    CHECK(has_mark(console, "chapter", "told"));
    CHECK(play_told(console, 1, button::b) == "0喝飽了。");
    CHECK((has_mark(console, "mark", "tea") && !has_mark(console, "mark", "bun")));
    console.power_cycle();
    open_from_title(console, "STORY");
    tap(console, button::left);
    CHECK(play_told(console, 2) == "上次是茶。1再見。");
    CHECK((!has_mark(console, "mark", "tea") && !has_mark(console, "mark", "bun")));
}

TEST_CASE("one Start leaves a scene from any line, and a skipped choice keeps its answer", "[theatre]") {
    Console console(own().cartridge, Core::performance, save_after({}));
    open_from_title(console, "STORY");
    tap(console, button::a);
    skip_scene(console);
    CHECK(has_mark(console, "mark", "bun"));
    tap(console, button::left);
    play_told(console, 1);
    for (int presses = 0; presses < 3; ++presses) {
        tap(console, button::a);
        for (int press = 0; press < presses; ++press) {
            come_to_rest(console);
            console.press(button::a);
        }
        skip_scene(console);
        CHECK_FALSE(in_scene(console));
        CHECK((has_mark(console, "mark", "tea") && !has_mark(console, "mark", "bun")));
        tap(console, button::left);
    }
}

TEST_CASE("a character is one PNG and an entry, and translators learn who it is", "[theatre]") {
    Console console({theatre::rom_playing_from(own().cartridge, 0, own().number_of("茶")), own().cartridge.symbols},
                    Core::performance);
    settle(console);
    come_to_rest(console);
    CHECK(own().said(console) == "包子");
    CHECK(pixels_of(console, {248, 0, 248, 255}) >= 26 * 40);
    CHECK(console.word("speech_voice") == console.symbol("EFFECT_VOICE_LOW"));

    REQUIRE(own().project.xqpack({"export", "--lang", "en", own().project.path("en.po").string()}).status == 0);
    CHECK_THAT(own().project.read("en.po"), Catch::Contains("Note: cat: A kitten.\n#. Speaker: cat\n"));
}

TEST_CASE("a scene starts at any line with the music that plays there, and a branch's ends with it", "[theatre]") {
    Console console(own().cartridge, Core::performance);
    settle(console);
    for (const auto& [line, song] : {std::pair("很香。", "SONG_LULLABY"), {"吃飽了。", "SONG_TITLE"}}) {
        console.enter_scene("theatre_play_from", {.a = own().number_of(line)});
        come_to_rest(console);
        CHECK(own().said(console) == line);
        CHECK(console.word("sound_wanted_song") == console.symbol(song));
    }
}

TEST_CASE("played by pad, every line comes to rest on the stage that the report pictures", "[theatre]") {
    const Project& project = own().built.text.project;
    const auto staging = screens::stage_screens(project);
    const auto layout = typeset_language(project, own().built.text.fonts, project.languages.front()).layout;
    screens::ScreenPainter painter(project, staging, own().built.generated.pictures);
    Console console(own().cartridge, Core::performance);
    settle(console);
    int lines = 0;
    int turn = 0;
    for (const auto& scene : own().built.text.content.scenes()) {
        if (turn++ % 4 != 0 && !full_run()) {
            continue;
        }
        console.enter_scene("theatre_play_from",
                            {.a = std::ranges::find(scene.steps, Step::Kind::line, &Step::kind)->string});
        for (come_to_rest(console); in_scene(console); come_to_rest(console)) {
            const Step& step = own().step(console);
            const Image wanted = painter.picture(staging.places.at(staging.places_of(step.string).at(0)), layout);
            // Down to the name, and without the answer that is pointed at, which has another ink.
            int differing = 0;
            for (int y = 0; y < console.symbol("SLOT_SCENE_DIALOGUE_Y"); ++y) {
                for (int x = 0; x < wanted.width; ++x) {
                    const bool is_pointers = step.kind == Step::Kind::answer && y < 32;
                    differing += !is_pointers && to_bgr15(wanted.at(x, y)) != console.screen().at(x, y) ? 1 : 0;
                }
            }
            INFO(own().said(console));
            CHECK(differing == 0);
            ++lines;
            console.press(button::a);
            console.press(0);
            // The next line's typing is cut short, to save time.
            if (console.word("typewriter_state") == 1) {
                console.press(button::a);
            }
        }
    }
    CHECK(lines > 30);
}

TEST_CASE("a chapter's puzzle or lesson wins it, and leaving does not", "[theatre]") {
    Console console(own().cartridge, Core::performance, save_after({"told"}));
    open_from_title(console, "STORY");
    const auto await_move = [&] {
        REQUIRE(console.run_until([&] { return console.word("class_waiting") == 2; }, 300));
    };
    const auto finish = [&](int from, int to) {
        tap(console, button::a);
        skip_scene(console);
        await_move();
        move_by_pad(console, from, to);
        for (int press = 0; !in_scene(console); ++press) {
            REQUIRE(press < 100);
            tap(console, button::a);
        }
        come_to_rest(console);
        auto line = own().said(console);
        skip_scene(console);
        return line;
    };
    tap(console, button::a);
    skip_scene(console);
    await_move();
    tap(console, button::b, 2);  // The first closes the task.
    CHECK_FALSE(has_mark(console, "chapter", "riddle"));
    CHECK(finish(5 * 9 + 8, 9 * 9 + 8) == "對了。");
    CHECK((has_mark(console, "chapter", "riddle") && has_mark(console, "puzzle", "far-end")));
    CHECK(finish(0, 9) == "下課。");
    CHECK(has_mark(console, "chapter", "class"));
    CHECK(console.word("story_chapter") == 3);
}

TEST_CASE("a chapter's game starts with its rules, or from its position against a new character", "[theatre]") {
    Console console(own().cartridge, Core::performance, save_after({"told", "riddle", "class", "endgame"}));
    open_from_title(console, "STORY");
    tap(console, button::a);
    skip_scene(console);
    await_game(console);
    CHECK(console.word("match_setup", 6) == 2 + 4);

    console.power_cycle();
    open_from_title(console, "STORY");
    tap(console, button::left);
    tap(console, button::a);
    skip_scene(console);
    answer(console, 1);
    await_game(console);
    const auto position = xqref::Position::from_fen("3ak4/9/9/p8/9/9/9/9/9/1R1K5 w");
    const auto stands = [&] {
        for (xqref::Square square = 0; square < xqref::square_count; ++square) {
            CHECK(console.byte("xiangqi_board", square) == position.at(square));
        }
    };
    stands();
    console.run(30);
    CHECK(pixels_of(console, {248, 0, 248, 255}) >= 26 * 40);
    console.power_cycle();
    open_from_title(console, "STORY");
    tap(console, button::a);
    answer(console, 0);
    stands();
    move_by_pad(console, 1, 2);
    REQUIRE(console.run_until([&] { return console.word("match_seat") == 1; }, 300));
    CHECK(console.run_until([&] { return console.word("match_seat") == 0; }, 900));
}

TEST_CASE("text on a painted plate has to stand out from each backdrop that a scene changes to", "[theatre]") {
    const ProjectCopy project;
    project.replace("strings/boxes.yaml", "page: {style: paper,", "page: {style: painted, area: [8, 128, 248, 216],");
    std::string messages;
    const Run checked = check_project(project.path(), "zh-Hant");
    for (const auto& finding : checked.findings.list()) {
        messages += finding.kind == "low-contrast" ? finding.message : "";
    }
    CHECK_THAT(messages, Catch::Contains("of \"tea-tent\"") && Catch::Contains("of \"chapter-3\""));
}

}  // namespace xq::test
