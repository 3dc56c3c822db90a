// Edits of the content that would spoil a screen.
#include <fmt/core.h>

#include <regex>

#include "pipeline/snes/screens/art_check.hpp"
#include "pipeline/snes/verify/verify.hpp"
#include "pipeline/text/load/screen_geometry.hpp"
#include "pipeline/text/typeset.hpp"
#include "tests/engine/screens/real_screens.hpp"
#include "tests/engine/screens/trial.hpp"
#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/environment.hpp"

using namespace xq;
using Catch::Contains;
using test::Trial;

namespace {

const std::string boxes = "strings/boxes.yaml";
const std::string hall = "strings/source/hall.yaml";
const std::string settings = "strings/source/settings.yaml";

struct Refusal {
    std::string file;
    std::string from;
    std::string to;
    std::string kind;
    std::string says;
    std::string line;  ///< Text on the line that the finding has to name; `to` if empty.
};

int number_in(const std::string& text, const std::string& pattern) {
    std::smatch match;
    INFO(text);
    REQUIRE(std::regex_search(text, match, std::regex(pattern)));
    return std::stoi(match[1]);
}

}  // namespace

TEST_CASE("an edit that would spoil a screen is reported once, at its line") {
    const std::vector<Refusal> refusals = {
        {hall, "hall-banqi\n  box: hall-item", "hall-banqi\n  box:  hall-description", "wrong-box",
         R"(shows it in "hall-item")", "box:  hall"},
        {settings, "erase-answers\n  box: answer", "erase-answers\n  box:  setting", "wrong-box", R"("answer")",
         "box:  setting"},
        {"strings/source/story.yaml", "  before:\n", "  before:\n    - {text: 好, box: banner}\n", "wrong-box",
         R"("dialogue")", "box: banner"},
        {boxes, "puzzle-item: {size: [88", "puzzle-item: {size: [100", "no-room", "at most 88 px wide"},
        {boxes, "hall-description: {size: [176", "hall-description: {size: [190", "no-room", "at most 184 px wide"},
        {boxes, "[140, 58], [192, 58]]", "[136, 58], [192, 58]]", "no-room", "can run together", "score-heading: {"},
        {boxes, "banqi-guide: {size: [228", "banqi-guide: {size: [232", "no-room", "the plate \"guide\""},
        {boxes, "card-title: [24, 14]", "card-title: [24, 5]", "no-room", "what a television shows"},
        {boxes, "hall-item: {size: [84, 19],", "hall-item: {size: [84, 19], pages: true,", "engine-need", "no pages"},
        {boxes, "[[56, 58], [56, 82], [56, 106]]", "[[56, 58], [56, 82]]", "engine-need", "needs 3 places"},
        {boxes, "      icon: {before: hall-item, gap: 2}\n", "", "engine-need", R"(figure "icon")", "\n  hall:"},
        {boxes, "words: {style: dark", "words: {style: paper", "low-contrast", "window-paper", ""},
        {boxes, "logo, size: [224, 64]", "logo, size: [200, 64]", "no-room", "224×64"},
        {settings, "    - {as: lost, text: 負}\n", "", "engine-need", R"(an item for "lost")", "list: score-headings"},
        {settings, "{as: erase, text: 全部清除}", "{text: 全部清除}", "engine-need", "what it means"},
        {settings, "{as: erase, text: 全部清除}", "{as: keep, text: 全部清除}", "duplicate-key", R"("keep" too)"},
        {settings, "score\n  range: [0, 999]", "score\n  range: [0, 99]", "engine-need", "range: [0, 999]",
         "argument: score"},
        {settings, "text: 我的成績\n", "text: 我的成績{wins}\n", "engine-need", "{wins} no value"},
    };
    Trial trial;
    for (const auto& [file, from, to, kind, says, line] : refusals) {
        INFO(to);
        const auto before = trial.files.read(file);
        trial.files.replace(file, from, to);
        const auto errors = trial.errors();
        REQUIRE_FALSE(errors.empty());
        const Finding& error = errors.front();
        CHECK(error.kind == kind);
        CHECK_THAT(error.message + " " + error.fix, Contains(says));
        CHECK(error.where.file == file);
        if (kind != "low-contrast") {  // Which names each ink's slot.
            CHECK(std::ranges::count(errors, kind, &Finding::kind) == 1);
            CHECK(error.where.line == trial.line_of(file, line.empty() ? to : line) + (line.starts_with('\n') ? 1 : 0));
        }
        trial.files.write(file, before);
    }
}

TEST_CASE("a fix offers room that is there, and names what is in the way of more") {
    Trial trial;
    trial.files.replace("strings/source/puzzles.yaml", "  title: ", "  title: 一二三四五六七八");
    CHECK_THAT(trial.only_error().fix,
               Contains(R"("puzzle-item" cannot be)") && Contains(R"(beyond 88 it meets the figure "mark")"));

    Trial other;
    other.files.replace("strings/source/match.yaml",
                        "pause-title\n  text: ", "pause-title\n  text: 一二三四五六七八九");
    const auto fix = other.only_error().fix;
    const int needed = number_in(fix, R"(widen "pause-title" to (\d+) px)");
    const int room = number_in(fix, R"(room for (\d+))");
    const auto shipped = other.files.read(boxes);
    for (const int width : {needed - 1, needed, room, room + 1}) {
        INFO(width);
        other.files.write(boxes, shipped);
        other.files.replace(boxes, "pause-title: {size: [112", fmt::format("pause-title: {{size: [{}", width));
        CHECK(other.errors().empty() == (width >= needed && width <= room));
    }
}

TEST_CASE("every box can take all the room that a fix would offer it") {
    auto run = Trial().check();
    Project& project = run.text.project;
    for (int number = 0; number < std::ssize(project.boxes.boxes); ++number) {
        Box& box = project.boxes.boxes[number];
        for (const auto& [axis, side] : {std::pair(Axis::width, &box.width), {Axis::height, &box.height}}) {
            const int shipped = std::exchange(*side, room_for(project.boxes, number, axis).pixels);
            auto findings = screens::check_art(project, project.boxes, screens::ArtIndex(run.generated));
            check_clashes(project.boxes, findings);
            for (const Finding& finding : findings.list()) {
                FAIL_CHECK(box.width << "×" << box.height << ": " << finding.message);
            }
            CHECK(std::exchange(*side, shipped) >= shipped);
        }
    }
}

TEST_CASE("art is held to what the screens need of it") {
    Trial trial;
    SECTION("a backdrop too busy for the discs, without its reserve") {
        trial.files.replace("art/boards.yaml", "    reserve: 377\n", "");
        trial.files.write("art/boards.yaml", trial.files.read("art/boards.yaml") +
                                                 "      - {line: M10 14 L183 67, repeat: 8 0 19, ink: maple.0}\n");
        const auto error = trial.only_error();
        CHECK(error.kind == "vram-full");
        CHECK_THAT(error.message, Contains("needs 377"));
    }
    SECTION("a plate as pale as the words on it") {
        trial.files.replace("art/camps.yaml", R"(plate: "#382028")", R"(plate: "#e8e0c8")");
        const auto errors = trial.errors();
        REQUIRE_FALSE(errors.empty());
        CHECK(errors.front().kind == "low-contrast");
        CHECK_THAT(errors.front().message, Contains("xiangqi-camps"));
    }
    SECTION("a pointer that reaches into its label") {
        trial.files.replace("art/marks.yaml", "    draw: [{path: M4 2.5",
                            "    size: [32, 16]\n    draw: [{path: M4 2.5");
        CHECK_THAT(trial.only_error().message, Contains(R"(the figure "pointer" has 14×16)"));
    }
}

TEST_CASE("more lines than the tables hold are refused without an assembler") {
    Trial trial;
    std::string list = "- list: long\n  box: banner\n  items:\n";
    for (int i = 0; i < 8000; ++i) {
        list += "    - 好\n";
    }
    trial.files.write("strings/source/long.yaml", list);
    CHECK(std::ranges::any_of(trial.errors(), [](const Finding& error) {
        return error.kind == "bank-full" && error.message.find("tables") != std::string::npos;
    }));
}

TEST_CASE("a scene of the user's may not show a string in another box either") {
    Trial trial;
    trial.files.write("strings/source/mine.yaml", "- {id: mine, text: 好,\n   box: banner}\n");
    trial.files.write("engine/scenes/mine.s", "    show_text TEXT_MINE, SLOT_HALL_HALL_ITEM + 1\n");
    const auto error = trial.only_error();
    CHECK(error.kind == "wrong-box");
    CHECK(to_string(error.where).starts_with("strings/source/mine.yaml:2"));
    CHECK_THAT(error.message, Contains("engine/scenes/mine.s:1"));
}

TEST_CASE("meaning and places do not hang on the order in which they are written") {
    Trial trial;
    const auto before = trial.check().generated;
    trial.files.replace(boxes, "[[88, 58], [140, 58], [192, 58]]", "[[192, 58], [88, 58], [140, 58]]");
    trial.files.replace("strings/source/chapters.yaml", "[banqi, xiangqi, mahjong,", "[mahjong, banqi, xiangqi,");
    const auto after = trial.check().generated;
    CHECK(after.blobs == before.blobs);
    CHECK(after.assembly == before.assembly);
    CHECK(after.includes == before.includes);

    trial.files.replace(settings, "{as: keep, text: 不要，留著}\n    - {as: erase, text: 全部清除}",
                        "{as: erase, text: 全部清除}\n    - {as: keep, text: 不要，留著}");
    const auto run = trial.build();
    host::Console console(test::cartridge_of(run), host::Core::performance);
    test::settle(console);
    console.set_word("save_losses_in_a_row", 5);
    console.enter_scene("settings_scene");
    const auto press = [&](int button) {
        console.run(30);
        test::settle(console);
        console.press(button);
    };
    const auto text_at_cursor = [&] {
        const int item = console.word("menu_cursor");
        return run.text.project.script.strings.at(console.word("list_erase_answers", 2 + 4 * item)).text;
    };
    press(host::button::up);
    press(host::button::a);
    for (int question = 0; question < 2; ++question) {
        press(0);
        CHECK(text_at_cursor() == "不要，留著");
        CHECK(console.word("save_losses_in_a_row") == 5);
        press(host::button::down);
        CHECK(text_at_cursor() == "全部清除");
        press(host::button::a);
    }
    press(0);
    CHECK(console.word("save_losses_in_a_row") == 0);
}

TEST_CASE("a wider box takes its window along, and a box without a window is staged in one of its own") {
    Trial trial;
    trial.files.replace(boxes, "answer: {size: [160", "answer: {size: [184");
    trial.files.replace(settings, "text: 不要，留著", "text: 不要不要不要，全部都留著");
    trial.files.replace(boxes, "\nboxes:\n", "\nboxes:\n  mine: {size: [100, 19], ink: dark}\n");
    trial.files.replace(boxes, "\nscreens:\n", "\nscreens:\n  own: {boxes: {mine: [[0, 0], [150, 200]]}}\n");
    trial.files.write("strings/source/mine.yaml", "- {id: mine, box: mine, text: 我的}\n");
    const auto run = trial.build();
    const auto cartridge = test::cartridge_of(run);
    test::check_real_screens(cartridge, run.text);

    const Project& project = run.text.project;
    const auto layout = typeset_language(project, run.text.fonts, project.languages.front()).layout;
    const auto on_own = [](const screens::Stage& stage, const screens::Place&) { return stage.screen == 0; };
    const auto result = verify_language(cartridge, project, layout, on_own);
    CHECK(result.pages == 2);
    CHECK(result.findings.empty());
}

TEST_CASE("verify finds a figure that lies under a text, and a window that is not where it should be") {
    const auto text = load_text(read_text_files(test::source_dir()));
    const Project& project = text.project;
    const auto layout = typeset_language(project, text.fonts, project.languages.front()).layout;
    const auto in_hall = [&](const screens::Stage& stage, const screens::Place&) {
        return project.boxes.screens[stage.screen].name == "hall";
    };
    host::Cartridge damaged = test::built_cartridge();
    const auto at = [&](const char* table) { return host::rom_offset(damaged.symbols.at(table)); };
    SECTION("the first icon, moved to the right") {
        damaged.rom.at(at("screen_figures") + 16 * static_cast<std::size_t>(damaged.symbols.at("FIGURE_HALL_ICON"))) +=
            16;
    }
    SECTION("every window, two cells narrower") {
        for (std::size_t row = 0; row < damaged.blob("screen_windows").size(); row += 8) {
            damaged.rom.at(at("screen_windows") + row + 2) -= 2;
        }
    }
    const auto result = verify_language(damaged, project, layout, in_hall);
    REQUIRE_FALSE(result.findings.empty());
    CHECK_THAT(result.findings.list().front().message, Contains(R"(on the screen "hall")"));
}
