// The project of `xqpack init --bare`: its files, its cartridge, and the translators' commands in it.
#include <regex>
#include <set>
#include <sstream>

#include "pipeline/base/bundle.hpp"
#include "pipeline/project/install/template.hpp"
#include "tests/engine/bare/bare_project.hpp"
#include "tests/support/cartridge/cartridge.hpp"

namespace xq::test {
namespace {

using Catch::Contains;
namespace button = host::button;

Files files_of(const BareProject& project) {
    return read_trees(project.path(), {"art", "engine", "fonts", "mml", "rom", "runtime", "strings"});
}

// The lines that speak of the shipped game or its language. The licence has to name its authors, and one font's package
// has that name.
std::string mentions_of_shipped_game(const std::string& text) {
    static const std::regex allowed("The Xiangqi Pack authors|@chinese-fonts/cubic|base64,[A-Za-z0-9+/=]*");
    static const std::regex word("xiangqi|chinese|zh-Han|banqi|mahjong|jieqi|red-soldier|piece-name|象|帥|譯",
                                 std::regex::icase);
    std::string found;
    std::istringstream words(text);
    for (std::string line; std::getline(words, line);) {
        for (std::size_t at = 0; at < line.size(); at += 900) {
            const auto part = std::regex_replace(line.substr(at, 1000), allowed, "");
            found += std::regex_search(part, word) ? part + "\n" : "";
        }
    }
    return found;
}

}  // namespace

TEST_CASE("a bare project has under 60 files, and a runtime that is the shipped game's own") {
    const BareProject project;
    const auto count = std::ranges::count_if(std::filesystem::recursive_directory_iterator(project.path()),
                                             [](const auto& entry) { return entry.is_regular_file(); });
    CHECK(count < 60);
    CHECK(std::ranges::count(project.read("engine/main.s"), '\n') <= 60);
    for (const auto& file : files_of(project)) {
        INFO(file.name);
        CHECK(mentions_of_shipped_game(file.bytes).empty());
    }
    Findings findings;
    const auto runtime = unpack_bundles(read_trees(project.path(), {"runtime"}), findings);
    CHECK(runtime.size() > 80);
    for (const auto& [name, bytes] : runtime) {
        INFO(name);
        CHECK((name == "engine/needs/runtime.yaml" || read_file(source_dir() / name) == bytes));
    }
}

TEST_CASE("a bare cartridge has its own name and saves, switches its language, and plays its conversation") {
    BareProject project;
    CHECK_THAT(project.xqpack({"build", "--strict"}), Contains("out/Moon-Trip.sfc"));
    const auto cartridge = host::Cartridge::load(project.path("out/Moon-Trip.sfc"));
    const auto code = cartridge.rom.substr(0xFFB2, 4);
    CHECK(cartridge.rom.substr(0xFFC0, 21) == "MOON TRIP            ");
    CHECK_THAT(project.read("strings/game.yaml"), Contains("code: " + code));
    CHECK(built_cartridge().rom.substr(0xFFC0, 21) == "XIANGQI PACK         ");

    host::Console console(cartridge, host::Core::performance);
    const auto tap = [&](int buttons) {
        console.press(buttons);
        settle(console);
    };
    settle(console);
    const auto english = slot_pixels(console, "TITLE", "TITLE_NAME");
    save_screenshot(console, "bare-title");
    tap(button::right);
    CHECK(slot_pixels(console, "TITLE", "TITLE_NAME") != english);
    console.power_cycle();
    settle(console);
    CHECK(console.word("text_language") == 1);
    const auto sram = console.memory(host::Memory::sram);
    const std::string saved(sram.begin(), sram.end());
    CHECK_THAT(saved, Contains(code) && !Contains("XQPK"));
    tap(button::down);
    save_screenshot(console, "bare-languages");
    tap(button::left);
    tap(button::a);
    CHECK(slot_pixels(console, "TITLE", "TITLE_NAME") == english);

    std::set<int> steps;
    for (tap(button::start); console.word("theatre_playing") != 0; tap(button::a)) {
        steps.insert(console.word("theatre_step"));
        REQUIRE(console.frames_run() < 3000);
    }
    CHECK(steps.size() == 6);
    CHECK(slot_pixels(console, "TITLE", "TITLE_NAME") == english);

    host::Console shipped(built_cartridge(), host::Core::performance, saved);
    settle(shipped);
    CHECK(shipped.word("text_language") == 0);
}

TEST_CASE("the shipped title opens the proof viewer by pad, which xqpack's tools do without") {
    host::Console console(built_cartridge(), host::Core::performance);
    REQUIRE(console.run_until([&] { return console.word("screen_brightness") != 0; }, 300));
    console.hold(button::l | button::r);
    console.press(button::select);
    CHECK(console.run_until([&] { return console.word("proof_shown") == 1; }, 300));
}

TEST_CASE("every translator's command works in a bare project of any source language, and speaks only of that") {
    const auto [source, other] = GENERATE(table<std::string, std::string>({{"en", "ja"}, {"ja", "en"}, {"fi", "ja"}}));
    INFO(source);
    BareProject project(source);
    project.xqpack({"build", "--strict"});
    CHECK_THAT(project.xqpack({"verify", "--lang", source}), Contains("all as previewed"));
    CHECK_THAT(project.xqpack({"update"}), Contains("nothing to change"));
    std::filesystem::copy(project.path(), project.path("../before"), std::filesystem::copy_options::recursive);

    const std::string sentence = source == "ja" ? "どこへいこうか？" : "Where shall we go?";
    const std::string reworded = source == "ja" ? "さあ、どこへいこうか？" : "Where shall we go now?";
    project.xqpack({"lang", "add", "de"});
    project.write("de.csv", "source,translation\n" + sentence + ",Wohin gehen wir?\n");
    CHECK_THAT(project.xqpack({"import", "--lang", "de", "de.csv"}), Contains("1 added"));
    for (const std::string file : {"out.po", "out.xlf", "out.csv", "out.xlsx"}) {
        project.xqpack({"export", "--lang", other, file});
        CHECK_THAT(project.xqpack({"import", "--lang", other, file}), Contains("0 added, 0 changed"));
        CHECK((file == "out.xlsx" || mentions_of_shipped_game(project.read(file)).empty()));
    }
    project.replace("strings/source/game.yaml", sentence, reworded);
    project.xqpack({"update"});
    CHECK_THAT(project.read("strings/de/game.yaml"), Contains(reworded) && Contains("Wohin gehen wir?"));
    CHECK_THAT(project.xqpack({"check", "--lang", other}), Contains("needs-review"));
    project.xqpack({"lang", "list"});
    project.xqpack({"layout", "--lang", "de", "--box", "dialogue", "Guten Morgen!"});
    project.xqpack({"layout", "--lang", "de", "--box", "speaker-name", "Ein viel zu langer Name"}, 1);
    project.xqpack({"build", "--pseudo"});
    project.xqpack({"shot", "--lang", "de", "--png", "shot.png", reworded});
    CHECK_THAT(project.xqpack({"diff", "../before"}), Contains(reworded));
    for (const auto* command : {"build", "check", "layout", "lang", "update", "export", "import", "serve", "shot",
                                "diff", "verify", "init", "upgrade", "--help"}) {
        project.xqpack({command, "--help"});
    }
    project.write("strings/source/slips.yaml", "- {chapter: one}\n- {id: a, box: dialogue, speaker: bob, text: '{'}\n");
    project.xqpack({"check", "--format", "sarif"}, 1);
    project.xqpack({"check"}, 1);
    for (const auto& text : {project.said(), project.read("out/report/index.html"), project.read("out/diff/index.html"),
                             project.read("out/manifest.json"), project.read("out/Moon-Trip.sym"),
                             project.read("out/music/theme.spc").substr(0, 0x100)}) {
        CHECK_THAT(mentions_of_shipped_game(text), Catch::Equals(""));
    }
}

TEST_CASE("a bare project starts clean in each language that has its texts") {
    BareProject project(GENERATE("ko", "vi", "zh-TW", "zh-Hans", "en_gb"));
    project.xqpack({"check", "--strict"});
    CHECK_THAT(project.said(), !Contains("in English"));
}

TEST_CASE("with an English source, the check knows words, spelled numbers and sentences that were left as they are") {
    BareProject project;
    project.write("strings/source/more.yaml", R"(
- {term: pond, text: pond}
- list: more
  box: dialogue
  items: [Please respond., Ponds are wet., I have three stones., Nobody has translated this one., OK]
)");
    project.write("strings/ja/more.yaml", R"(
pond: いけ
Please respond.: こたえてね。
Ponds are wet.: みずうみはぬれている。
I have three stones.: いしが3つあるよ。
Nobody has translated this one.: Nobody has translated this one.
OK: OK
)");
    CHECK_THAT(project.xqpack({"check", "--lang", "ja"}), Contains("more.yaml:4:") && Contains("[glossary]") &&
                                                              Contains("more.yaml:6:") && Contains("[untranslated]") &&
                                                              Contains("0 errors, 2 warnings"));
}

TEST_CASE("upgrade renews a bare project's runtime, and nothing of its author's") {
    BareProject project;
    CHECK_THAT(project.xqpack({"upgrade"}), Contains("up to date"));
    project.replace("engine/main.s", "title:\n", "title:\n    nop\n");
    project.write("engine/text/mine.s", "; Mine.\n");
    project.write("rom/web/page.css", "body { color: teal; }\n");
    std::filesystem::remove(project.path("mml/effects/back.mml"));
    const auto before = files_of(project);
    project.write("rom/project.yaml", "version: 2\n");
    project.replace("runtime/text.txt", ".proc text_show\n", ".proc text_shew\n");
    project.write("runtime/older.txt", "Of an earlier version.\n");
    std::filesystem::remove(project.path("runtime/ui.txt"));
    CHECK_THAT(project.xqpack({"build"}, 1), Contains("xqpack upgrade"));
    CHECK_THAT(project.xqpack({"upgrade"}), Contains("Upgraded 4 files"));
    CHECK((files_of(project) == before));
    CHECK_THAT(project.read("before-upgrade-1/runtime/text.txt"), Contains("text_shew"));

    // A finding in the runtime has its line in the bundle, which is quoted.
    CHECK_THAT(project.xqpack({"build"}, 1),
               Contains("runtime/ui.txt:") && Contains("play_effect EFFECT_BACK") && Contains("the effect back"));
    std::filesystem::remove(project.path("strings/game.yaml"));
    CHECK_THAT(project.xqpack({"check"}, 1), Contains("strings/game.yaml") && Contains("[missing-file]"));
    CHECK(mentions_of_shipped_game(project.said()).empty());
    CHECK_THAT(project.xqpack({"upgrade"}), Contains("up to date"));
}

TEST_CASE("a bare project builds the same with Windows' line ends, and its own file takes the runtime's place") {
    BareProject project;
    project.xqpack({"build"});
    const auto rom = project.read("out/Moon-Trip.sfc");
    for (const auto& file : files_of(project)) {
        project.write(file.name, std::regex_replace(file.bytes, std::regex("\n"), "\r\n"));
    }
    project.xqpack({"build", "--strict"});
    CHECK((project.read("out/Moon-Trip.sfc") == rom));
    CHECK_THAT(project.xqpack({"upgrade"}), Contains("up to date"));
    project.write("rom/header.s", read_file(source_dir() / "rom/header.s").value_or(""));
    project.replace("rom/header.s", "REGION_NTSC     = $01", "REGION_NTSC     = $00");
    project.xqpack({"build"});
    CHECK(project.read("out/Moon-Trip.sfc").at(0xFFD9) == 0);
}

TEST_CASE("a bare project that lacks a word of the page, or its runtime, is told just that") {
    BareProject project;
    std::filesystem::remove_all(project.path("strings/ja"));
    project.replace("strings/source/web.yaml", "- web: sound\n", "- web: noise\n");
    CHECK_THAT(project.xqpack({"check"}),
               Contains("no words for: sound ") && Contains("1 language: 0 errors, 1 warning"));
    std::filesystem::remove_all(project.path("runtime"));
    CHECK_THAT(project.xqpack({"check"}, 1), Contains("xqpack upgrade") && Contains("1 error,"));

    // A translator may be given no more than this.
    for (const auto* folder : {"art", "engine", "mml", "rom"}) {
        std::filesystem::remove_all(project.path(folder));
    }
    project.xqpack({"check", "--strict"});
}

TEST_CASE("more answers or speakers' names than the screen has places are findings") {
    BareProject project;
    project.replace("strings/source/game.yaml", "      choice:\n",
                    "      choice:\n        - answer: Home\n        - answer: Away\n");
    CHECK_THAT(project.xqpack({"build"}, 1), Contains("this one has 4") && Contains("1 error,"));
    project.replace("strings/boxes.yaml", ", [50, 35], [50, 56]]", "]");
    project.replace("strings/boxes.yaml", ", [92, 133], [128, 133], [172, 133]]", "]");
    CHECK_THAT(project.xqpack({"build"}, 1), Contains("needs 3 places") && Contains("needs 5 places"));
}

TEST_CASE("each mistake in game.yaml is a finding on its line") {
    BareProject project;
    project.write("strings/game.yaml",
                  "bare: true\nsource-language: en\nname: ../up\ntitle: 月\ncode: ab\ncolour: red\n");
    CHECK_THAT(project.xqpack({"build"}, 1), Contains("game.yaml:3:") && Contains("game.yaml:4:") &&
                                                 Contains("game.yaml:5:") && Contains("game.yaml:6:") &&
                                                 Contains("4 errors"));
}

}  // namespace xq::test
