// The text engine and the verify stage, on a copy of the project with strings added in YAML alone.
#include <catch2/catch.hpp>

#include "pipeline/base/bytes.hpp"
#include "pipeline/project/build.hpp"
#include "pipeline/snes/verify/verify.hpp"
#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {
namespace {

using host::Console;
namespace button = host::button;

constexpr const char* sample_source = R"(
- {argument: samplepiece, values: [red-horse, black-cannon, red-soldier]}
- {argument: samplecount, range: [0, 9999]}
- {id: sample-cases, box: banner, text: "<em>{samplepiece}</em>試走了{samplecount}步<a/>"}
- {id: sample-number, box: dialogue, text: "試{samplecount}"}
- {id: sample-2050, box: dialogue, text: 試2050}
- {id: sample-9999, box: dialogue, text: 試9999}
- list: sample-scene
  box: dialogue
  items:
    - {speaker: red-soldier, face: happy, text: 試試看，這一句話很長很長，要打好一會兒才打得完。<page/>試完了。}
    - {text: 試試旁白。}
- {list: sample-menu, box: hall-item, items: [{text: 試一}, {text: 試二}, {text: 試三}]}
)";

// Three items in two slots.
constexpr const char* sample_menu = R"(
.include "ui/ui.inc"
.export sample_menu, sample_answer
.segment "BSS"
sample_answer: .res 2
.segment "SCENES"
.a16
.i16
menu: define_menu list_sample_menu, LINE_SIZE, SLOT_HALL_HALL_ITEM, 2, 1, INK_CHOSEN
sample_menu:
    phk
    plb
    ldx #.loword(menu)
    jsl menu_open
    jsl menu_run
    rol
    sta sample_answer
:   jsl ui_frame
    bra :-
)";

constexpr const char* sample_english = R"(
"<em>{samplepiece}</em>試走了{samplecount}步<a/>": "<em>{samplepiece}</em>: {samplecount, plural, one {# step} other {# steps}} <a/>"
)";

// 800 has a form of its own, which its last two digits do not tell.
constexpr const char* sample_italian = R"(
"試{samplecount}": "{samplecount, selectordinal, many {l'#} other {il #}}"
)";

// The samples' file sorts first, so these are the language's name, the samples, and the first few real strings.
constexpr int verified_strings = 12;

struct SampleProject {
    SampleProject() {
        for (const char* part : {"strings", "fonts", "art", "mml", "engine", "rom"}) {
            std::filesystem::copy(source_dir() / part, folder.path() / part, std::filesystem::copy_options::recursive);
        }
        write_file(folder.path() / "strings/source/0-samples.yaml", sample_source);
        write_file(folder.path() / "strings/en/0-samples.yaml", sample_english);
        write_file(folder.path() / "strings/it/0-samples.yaml", sample_italian);
        write_file(folder.path() / "strings/it/language.yaml", "name: Italiano\nfonts: [galmuri]\ndraft: true\n");
        write_file(folder.path() / "engine/scenes/sample_menu.s", sample_menu);
        build.emplace(build_project({folder.path(), folder.path() / "out"}));
        for (const Finding& finding : build->findings.list()) {
            if (finding.severity == Severity::error) {
                FAIL(to_string(finding.where) << ": " << finding.message);
            }
        }
        cartridge = host::Cartridge::load(folder.path() / "out" / rom_file);
    }

    [[nodiscard]] Verification verify(const host::Cartridge& tried, std::string_view tag) const {
        const Project& project = build->text.project;
        const LanguageLayout layout = typeset_language(project, build->text.fonts, project.language(tag)).layout;
        return verify_language(tried, project, layout, [](const screens::Stage&, const screens::Place& place) {
            return place.text.string < verified_strings;
        });
    }

    TempDir folder;
    std::optional<Build> build;
    host::Cartridge cartridge;
};

const SampleProject& samples() {
    static const SampleProject project;
    return project;
}

bool is_typing(const Console& console) {
    return console.word("typewriter_state") == console.symbol("TYPEWRITER_TYPING");
}

int frames_to_finish_page(Console& console) {
    const long start = console.frames_run();
    REQUIRE(console.run_until([&] { return !is_typing(console); }, 600));
    const long frames = console.frames_run() - start;
    console.run(3);
    return frames;
}

// Without the last rows, in which the arrow bounces.
std::vector<std::uint16_t> dialogue_pixels(const Console& console) {
    auto pixels = slot_pixels(console, "DIALOGUE", "DIALOGUE");
    pixels.resize(pixels.size() - 14 * static_cast<std::size_t>(console.symbol("BOX_DIALOGUE_WIDTH")));
    return pixels;
}

void start_sample_scene(Console& console) {
    console.enter_scene("dialogue_play", {.a = console.symbol("list_sample_scene")});
    REQUIRE(console.run_until([&] { return is_typing(console); }, 10));
}

}  // namespace

TEST_CASE("the proof viewer shows each case and page as its preview") {
    const Verification result = samples().verify(samples().cartridge, GENERATE("zh-Hant", "en", "vi", "it"));
    for (const Finding& finding : result.findings.list()) {
        FAIL_CHECK(finding.text << ": " << finding.message);
    }
    CHECK(result.pages >= verified_strings + 3);
}

TEST_CASE("verify fails when one pixel of one glyph is damaged, and goes on with the other strings") {
    host::Cartridge damaged = samples().cartridge;
    const std::size_t font = host::rom_offset(damaged.symbols.at("languages")) + 0x10000;
    const int nine = get_u16(damaged.rom, font + damaged.symbols.at("FONT_BANK_DIGITS") + 2 * std::size_t{9});
    constexpr int first_row = 5;
    damaged.rom.at(font + nine + first_row) ^= 0x20;

    const Verification result = samples().verify(damaged, "zh-Hant");
    REQUIRE_FALSE(result.findings.empty());
    for (const Finding& finding : result.findings.list()) {
        CHECK_THAT(finding.source, Catch::Contains("9") || Catch::Contains("{"));
    }
    CHECK(result.pictures.size() == result.findings.list().size());
    CHECK(result.pages >= verified_strings);
    const auto& list = result.findings.list();
    const auto nines = std::find_if(list.begin(), list.end(), [](const Finding& f) { return f.source == "試9999"; });
    REQUIRE(nines != list.end());
    CHECK(to_string(nines->where).starts_with("strings/source/0-samples.yaml:7"));
    CHECK_THAT(nines->message, Catch::Contains("in 4 pixels"));
}

TEST_CASE("a button finishes the typewriter's page, to the same picture as waiting does") {
    Console console(samples().cartridge);
    settle(console);
    console.run(60);
    start_sample_scene(console);
    console.run(5);
    const auto begun = dialogue_pixels(console);
    const int lag = console.word("lag_frames");
    CHECK(frames_to_finish_page(console) > 40);
    CHECK(console.word("lag_frames") == lag);
    const auto whole = dialogue_pixels(console);
    CHECK((whole != begun));
    save_screenshot(console, "dialogue");

    start_sample_scene(console);
    console.run(5);
    console.press(button::a);
    CHECK(frames_to_finish_page(console) <= 1);
    CHECK((dialogue_pixels(console) == whole));
}

TEST_CASE("A takes a dialogue through its pages and lines, and Start leaves it") {
    Console console(samples().cartridge, host::Core::performance);
    settle(console);
    start_sample_scene(console);
    int pages = 0;
    while (console.word("speech_open") != 0 && pages < 10) {
        frames_to_finish_page(console);
        console.press(button::a);
        ++pages;
    }
    CHECK(pages == 3);

    settle(console);
    start_sample_scene(console);
    console.press(button::start);
    CHECK(console.word("speech_open") == 0);
}

TEST_CASE("speech that lingers turns its own pages and closes") {
    Console console(samples().cartridge, host::Core::performance);
    settle(console);
    start_sample_scene(console);
    console.set_word("speech_linger", 30);
    frames_to_finish_page(console);
    CHECK(console.run_until([&] { return is_typing(console); }, 30));
    frames_to_finish_page(console);
    CHECK(console.word("speech_open") != 0);
    CHECK(console.run_until([&] { return console.word("speech_open") == 0; }, 30));
}

TEST_CASE("a menu with more items than slots turns pages, and tells a choice from a refusal") {
    Console console(samples().cartridge, host::Core::performance);
    settle(console);
    console.enter_scene("sample_menu", {.a = 0});
    settle(console);
    const auto first_label = slot_pixels(console, "HALL", "HALL_ITEM");
    console.press(button::up);
    settle(console);
    CHECK(console.word("menu_first_shown") == 2);
    CHECK((slot_pixels(console, "HALL", "HALL_ITEM") != first_label));
    console.press(button::down);
    settle(console);
    CHECK((slot_pixels(console, "HALL", "HALL_ITEM") == first_label));

    console.press(button::down);
    const bool chooses = GENERATE(true, false);
    console.press(chooses ? button::a : button::b);
    CHECK(console.word("sample_answer") == (1 << 1 | chooses));
}

TEST_CASE("a number's field shows its digits, and all nines for one too large") {
    Console console(samples().cartridge, host::Core::performance);
    settle(console);
    const auto picture = [&](std::string_view string, int number) {
        console.set_word("text_arguments", number, 2 * console.symbol("ARG_SAMPLECOUNT"));
        console.enter_scene("dialogue_say", {.a = console.symbol(string), .y = console.symbol("NO_SPEAKER")});
        console.run(3);
        frames_to_finish_page(console);
        return dialogue_pixels(console);
    };
    CHECK((picture("TEXT_SAMPLE_NUMBER", 2050) == picture("TEXT_SAMPLE_2050", 0)));
    CHECK((picture("TEXT_SAMPLE_NUMBER", 2051) != picture("TEXT_SAMPLE_2050", 0)));
    CHECK((picture("TEXT_SAMPLE_NUMBER", 12345) == picture("TEXT_SAMPLE_9999", 0)));
}

}  // namespace xq::test
