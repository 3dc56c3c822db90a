// Right-to-left screens, a language's own pictures, variants and editions, on the console.
#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>
#include <set>

#include "pipeline/base/bytes.hpp"
#include "pipeline/project/build.hpp"
#include "pipeline/snes/verify/verify.hpp"
#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/project/project_copy.hpp"

namespace xq::test {
namespace {

using host::Console;
namespace button = host::button;

Build must_build(const ProjectCopy& project, std::vector<std::string> languages = {}) {
    auto built =
        build_project({.project = project.path(), .out = project.path("out"), .languages = std::move(languages)});
    for (const Finding& finding : built.findings.list()) {
        if (finding.severity == Severity::error) {
            FAIL(to_string(finding.where) << ": " << finding.message);
        }
    }
    REQUIRE(built.wrote_rom);
    return built;
}

host::Cartridge cartridge_in(const Build& built) {
    return {built.linked.rom, host::Symbols(built.linked.symbols)};
}

void keep_only_english(const ProjectCopy& project) {
    for (const std::string tag : {"zh-Hans", "ja", "ko", "vi"}) {
        project.remove("strings/" + tag);
    }
}

std::string tag_in_force(const Console& console) {
    const int header = console.word("text_bank") << 16 | console.word("text_header");
    const auto padded = console.read(header + console.symbol("TEXT_BANK_TAG"), 16);
    return padded.substr(0, padded.find('\0'));
}

void tap(Console& console, int buttons) {
    console.press(buttons);
    console.run(10);
    settle(console);
}

// Every `step`th place; in a full run, all.
void verify_share(const Build& built, const std::string& tag, int step) {
    const Project& project = built.text.project;
    const auto layout = typeset_language(project, built.text.fonts, project.language(tag)).layout;
    int count = 0;
    const auto result = verify_language(cartridge_in(built), project, layout,
                                        [&](const auto&, const auto&) { return full_run() || count++ % step == 0; });
    CHECK(result.pages > 10);
    for (const Finding& finding : result.findings.list()) {
        FAIL_CHECK(tag << ": " << finding.message);
    }
}

// As docs/add-a-language.md has it: `lang add`, then each translation between its key's quotes.
void add_as_in_the_guide(const ProjectCopy& project, const std::string& tag) {
    REQUIRE(project.xqpack({"lang", "add", tag, "--fallback", "en"}).status == 0);
    Findings findings;
    const auto data =
        yaml::parse({tag, read_file(source_dir() / "tests/engine/locale" / (tag + ".yaml")).value()}, findings);
    int typed = 0;
    for (auto& [name, bytes] : read_folder(project.path(), "strings/" + tag, {".yaml"}, findings)) {
        for (const auto& [source, translation] : data.value().entries) {
            for (const auto& key : {"\n" + source.text + ": \"", "\n\"" + source.text + "\": \""}) {
                if (const auto at = bytes.find(key + "\""); at != std::string::npos) {
                    bytes.insert(at + key.size(), translation.text);
                    ++typed;
                }
            }
        }
        project.write(name, bytes);
    }
    CHECK(typed > 60);
}

// Which cells of the screen a window covers.
std::vector<bool> window_cells(const Console& console, bool mirror) {
    std::vector<bool> cells;
    for (int cell = 0; cell < 32 * 28; ++cell) {
        const int at = 2 * (mirror ? cell ^ 31 : cell);
        cells.push_back(console.word("bg1_map", at) != 0 || console.word("popup_map", at) != 0);
    }
    return cells;
}

// Gives the windows of the hall, the settings and the story's menu.
std::vector<std::vector<bool>> walk_through(const host::Cartridge& cartridge, int language, bool mirrored) {
    Console console(cartridge, host::Core::performance);
    settle(console);
    for (int step = 0; step < language; ++step) {
        tap(console, button::right);
    }
    const auto tag = tag_in_force(console);
    std::vector<std::vector<bool>> windows;
    const auto look = [&](const std::string& name) {
        console.run(name == "hall" ? 90 : 20);
        settle(console);
        save_screenshot(console, fmt::format("locale-{}-{}", tag, name));
        windows.push_back(window_cells(console, mirrored));
    };
    save_screenshot(console, fmt::format("locale-{}-title", tag));
    go_to_hall(console);
    const int first = console.word("menu_cursor");
    tap(console, mirrored ? button::left : button::right);
    CHECK(console.word("menu_cursor") == first + 1);
    look("hall");
    console.enter_scene("settings_scene");
    look("settings");
    console.enter_scene("scores_scene");
    look("scores");
    console.enter_scene("cards_show", {.a = console.symbol("deck_credits")});
    console.run(60);
    tap(console, mirrored ? button::left : button::right);
    CHECK(console.word("card_index") + console.word("card_page") == 1);
    look("cards");
    console.enter_scene("story_scene");
    look("chapters");
    console.set_word("typewriter_speed", 200);
    for (int line = 0; line < 4; ++line) {
        tap(console, button::a);
        console.run(60);
        save_screenshot(console, fmt::format("locale-{}-story-{}", tag, line));
    }
    return windows;
}

}  // namespace

TEST_CASE("Arabic is mirrored and Thai is not, from the title to the first chapter") {
    const ProjectCopy project;
    keep_only_english(project);
    add_as_in_the_guide(project, "ar");
    add_as_in_the_guide(project, "th");
    const auto built = must_build(project, {"en", "ar", "th"});
    for (const Finding& finding : built.findings.list()) {
        if (finding.kind.starts_with("overflow")) {
            FAIL_CHECK(to_string(finding.where) << ": " << finding.text << ": " << finding.message);
        }
    }
    const auto cartridge = cartridge_in(built);
    const auto english = walk_through(cartridge, 0, false);
    CHECK((walk_through(cartridge, 1, true) == english));
    CHECK((walk_through(cartridge, 2, false) == english));

    const Project& loaded = built.text.project;
    std::vector<const Glyph*> fives;
    for (const std::string tag : {"ar", "th"}) {
        const auto layout = typeset_language(loaded, built.text.fonts, loaded.language(tag)).layout;
        std::set<int> seen;
        const auto result = verify_language(cartridge, loaded, layout, [&](const auto&, const screens::Place& place) {
            return layout.strings[place.text.string].language == tag &&
                   (seen.insert(place.text.string).second || full_run());
        });
        CHECK(result.pages > 90);
        for (const Finding& finding : result.findings.list()) {
            FAIL_CHECK(tag << ": " << finding.text << ": " << finding.message);
        }
        fives.push_back(layout.digits[5].glyph);
    }
    CHECK(loaded.language("ar").digits == U"٠١٢٣٤٥٦٧٨٩");
    CHECK(fives[0] != fives[1]);
}

TEST_CASE("26 languages make 4 MiB, variants share banks, and a save moves between editions") {
    const ProjectCopy project;
    keep_only_english(project);
    REQUIRE(project.xqpack({"lang", "add", "en-GB"}).status == 0);
    project.write("strings/en-GB/differences.yaml", "象棋大補帖: Xiangqi Box\n");
    for (const std::string tag : {"af", "ca", "cs", "cy", "da", "de", "es", "et", "eu", "fi", "fr", "ga",
                                  "hr", "hu", "id", "it", "lt", "nl", "pl", "pt", "ro", "sv", "zu"}) {
        project.write("strings/" + tag + "/language.yaml",
                      fmt::format("name: Language {}\nfonts: [{{font: cubic, offset: -1}}]\nfallback: en\n", tag));
    }
    const auto large = must_build(project);
    CHECK(large.linked.rom.size() == 4 << 20);
    CHECK(std::ranges::count(large.findings.list(), "en-GB", &Finding::language) == 0);
    const auto languages = nlohmann::json::parse(project.read("out/manifest.json"))["languages"];
    REQUIRE(languages.size() == 26);
    CHECK(languages[2]["shares_with"] == "en");
    CHECK(languages[2]["font_bank"] == languages[1]["font_bank"]);
    verify_share(large, "en-GB", 60);
    verify_share(large, "zu", 60);

    Console console(cartridge_in(large), host::Core::performance);
    settle(console);
    tap(console, button::down);
    save_screenshot(console, "locale-languages");
    const long before = console.frames_run();
    console.hold(button::r);
    REQUIRE(console.run_until([&] { return console.word("menu_first_shown") == 14; }, 4));
    console.hold(0);
    settle(console);
    CHECK(console.frames_run() - before <= 15);
    tap(console, button::right);
    for (int row = 0; row < 5; ++row) {
        tap(console, button::down);
    }
    save_screenshot(console, "locale-languages-2");
    tap(console, button::a);
    go_to_hall(console);
    console.power_cycle();
    settle(console);
    CHECK(tag_in_force(console) == "zu");

    const auto battery = console.memory(host::Memory::sram);
    const auto small = must_build(project, {"en-GB", "zu"});
    CHECK(small.linked.rom.size() == 2 << 20);
    Console fresh(cartridge_in(small), host::Core::performance);
    settle(fresh);
    CHECK(tag_in_force(fresh) == "en-GB");
    Console moved(cartridge_in(small), host::Core::performance, std::string(battery.begin(), battery.end()));
    settle(moved);
    CHECK(tag_in_force(moved) == "zu");
    CHECK_THROWS_AS(must_build(project, {"en", "xx"}), CannotRun);

    std::vector<std::string> tags = {"af", "ca", "cs", "cy", "da", "de", "es", "et", "eu", "fi"};
    CHECK(must_build(project, tags).linked.rom.size() == 2 << 20);
    tags.emplace_back("fr");
    CHECK(must_build(project, tags).linked.rom.size() == 4 << 20);
    const auto one_more = project.xqpack({"lang", "add", "tr"});
    CHECK(one_more.status != 0);
    CHECK_THAT(one_more.out + one_more.err, Catch::Contains("26"));
}

TEST_CASE("a language shows its own logo and river, and text that has overflowed into its font bank") {
    const ProjectCopy project;
    keep_only_english(project);
    project.write("art/english.yaml", R"(
language: en
parts:
  river-words: [{rect: 40 106 100 10, ink: red.1}]
pictures:
  logo: {draw: [{rect: 0 0 224 64, ink: jade.1}]}
)");
    // Each value of a number is a case of its own, and no two of these lines are alike.
    std::string source = "- {argument: tally, range: [0, 99]}\n- list: filler\n  box: dialogue\n  items:\n";
    std::string english;
    for (int line = 0; line < 12; ++line) {
        source += fmt::format("    - \"{{tally}}步{}\"\n", line);
        english += fmt::format("\"{{tally}}步{}\": \"{{tally, plural,", line);
        for (int value = 0; value < 90; ++value) {
            english += fmt::format(" ={0} {{{1} JQXZ {0} VKWY {1} ZXQJ {0} YWKV {1} QZJX}}", value, value * 12 + line);
        }
        english += " one {#} other {#}}\"\n";
    }
    project.write("strings/source/aaa.yaml", source);
    project.write("strings/en/aaa.yaml", english);
    const auto built = must_build(project);
    const int overflow = get_u16(built.housed.pairs[1].text_bank, 4);
    REQUIRE(overflow > 0);

    const Project& loaded = built.text.project;
    const auto layout = typeset_language(loaded, built.text.fonts, loaded.language("en")).layout;
    const auto is_about_there = [&](const auto&, const screens::Place& place) {
        const int last = static_cast<int>(layout.strings.size()) - 1;
        return std::abs(place.text.string - overflow) <= 1 || place.text.string > last - 8;
    };
    const auto result = verify_language(cartridge_in(built), loaded, layout, is_about_there);
    CHECK(result.pages > 2);
    CHECK(result.findings.empty());

    Console console(cartridge_in(built), host::Core::performance);
    const auto colours_in = [&](int x, int y, int width, int height) {
        const auto pixels = screen_pixels(console, x, y, width, height);
        return std::set(pixels.begin(), pixels.end()).size();
    };
    const auto logo_colours = [&] {
        return colours_in(console.symbol("FIGURE_TITLE_LOGO_X"), console.symbol("FIGURE_TITLE_LOGO_Y"), 224, 64);
    };
    settle(console);
    CHECK(logo_colours() > 1);
    tap(console, button::right);
    console.run(20);
    CHECK(logo_colours() == 1);
    console.enter_scene("screen_begin", {.a = console.symbol("SCREEN_XIANGQI_CLASS")});
    CHECK(
        console.run_until([&] { return console.word("own_backdrop") == console.symbol("BACKDROP_XIANGQI__EN"); }, 60));
}

TEST_CASE("a PNG with a tag is that language's picture, which its variant shows too") {
    const ProjectCopy project;
    keep_only_english(project);
    REQUIRE(project.xqpack({"lang", "add", "en-GB"}).status == 0);
    const Rgba green{0, 255, 0, 255};
    project.write("art/logo.en.png", encode_png(Image(224, 64, green)));
    Console console(cartridge_in(must_build(project)), host::Core::performance);
    settle(console);
    const int x = console.symbol("FIGURE_TITLE_LOGO_X") + 100;
    const int y = console.symbol("FIGURE_TITLE_LOGO_Y") + 30;
    for (const bool has_it : {true, true, false}) {
        tap(console, button::right);
        CHECK((console.screenshot().at(x, y) == green) == has_it);
    }
}

TEST_CASE("each mistake in a language's own pictures is named in one run") {
    const ProjectCopy project;
    keep_only_english(project);
    project.write("art/english.yaml", R"(language: en
parts:
  river-wrds: [{rect: 40 106 100 10, ink: red.1}]
pictures:
  lgo: {draw: []}
  pointer: {draw: []}
)");
    project.write("art/logo.en.png", encode_png(Image(100, 64, Rgba{0, 255, 0, 255})));
    project.write("art/nobody.yaml", "language: not a tag\n");
    const auto result = project.xqpack({"check"});
    CHECK(result.status == 1);
    for (const auto* says : {"english.yaml:3:", "\"river-words\"", "english.yaml:5:", "\"logo\"",
                             "english.yaml:6:", "neither a backdrop nor an inset", "logo.en.png", "nobody.yaml:1:"}) {
        CHECK_THAT(result.out + result.err, Catch::Contains(says));
    }
}

TEST_CASE("the list writes each language's name just as that language's title does") {
    Console console(built_cartridge(), host::Core::performance);
    settle(console);
    // The two screens have other inks.
    const auto shape_at = [&](int x, int y) {
        auto pixels = screen_pixels(console, x, y, console.symbol("BOX_LANGUAGE_NAME_WIDTH"),
                                    console.symbol("BOX_LANGUAGE_NAME_HEIGHT"));
        const auto paper = pixels.front();
        std::ranges::transform(pixels, pixels.begin(), [&](int pixel) { return pixel != paper; });
        return pixels;
    };
    std::vector<std::vector<std::uint16_t>> names;
    for (int language = 0; language < console.word("text_language_count"); ++language) {
        names.push_back(
            shape_at(console.symbol("SLOT_TITLE_LANGUAGE_NAME_X"), console.symbol("SLOT_TITLE_LANGUAGE_NAME_Y")));
        tap(console, button::right);
    }
    CHECK(std::set(names.begin(), names.end()).size() >= 6);
    tap(console, button::down);
    for (const auto& name : names) {
        const int row = console.symbol("SLOT_SIZE") * console.word("menu_slot");
        CHECK((shape_at(console.byte("text_slots", row), console.byte("text_slots", row + 1)) == name));
        tap(console, button::right);
    }
}

TEST_CASE("the title, the first start and the settings all lead to the list of languages") {
    Console console(built_cartridge(), host::Core::performance);
    settle(console);
    const auto is_listing = [&] { return console.word("shown_screen") == console.symbol("SCREEN_LANGUAGES"); };
    const auto taps = [&](std::initializer_list<int> buttons) {
        for (const int one : buttons) {
            tap(console, one);
        }
    };
    taps({button::down, button::right});
    CHECK(is_listing());
    save_screenshot(console, "locale-six-languages");
    taps({button::b});
    CHECK(tag_in_force(console) == "zh-Hant");
    taps({button::up, button::down, button::a});
    CHECK(tag_in_force(console) == "en");

    taps({button::start});
    CHECK(is_listing());
    taps({button::right, button::a, button::a, button::a});
    CHECK(tag_in_force(console) == "ja");

    console.enter_scene("settings_scene");
    settle(console);
    for (int row = 0; row < console.symbol("ITEM_SETTINGS_LANGUAGE"); ++row) {
        tap(console, button::down);
    }
    taps({button::a});
    CHECK(is_listing());
    taps({button::down, button::a, button::left});
    CHECK(tag_in_force(console) == "ko");
    console.power_cycle();
    settle(console);
    CHECK(tag_in_force(console) == "ko");
}

}  // namespace xq::test
