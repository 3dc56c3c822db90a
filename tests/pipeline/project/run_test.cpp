// What a run reads, and that neither its cache nor the assembler changes what it finds.
#include <catch2/catch.hpp>
#include <regex>

#include "pipeline/project/project_files.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/project/project_copy.hpp"

using namespace xq;
using namespace xq::test;
using Catch::Contains;

namespace {

Files every_output(const ProjectCopy& project) {
    Files files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(project.path("out"))) {
        const auto name = entry.path().lexically_relative(project.path()).string();
        if (entry.is_regular_file() && !name.starts_with("out/.cache/")) {
            files.push_back({name, project.read(name)});
        }
    }
    std::ranges::sort(files, {}, &NamedBytes::name);
    return files;
}

ProcessResult with_variable(const std::string& setting, std::vector<std::string> command) {
    command.insert(command.begin(), {"env", setting});
    return run_process(command);
}

// A setting of PATH under which ca65 assembles the sound driver, and refuses the engine.
std::string path_with_refusing_assembler(const std::filesystem::path& folder) {
    write_file(folder / "ca65", "#!/bin/sh\ncase $* in *driver.asm*) exec \"" + find_program("ca65").value().string() +
                                    "\" \"$@\";; esac\necho 'Error: another version' >&2\nexit 1\n");
    std::filesystem::permissions(folder / "ca65", std::filesystem::perms::owner_all);
    return "PATH=" + folder.string() + ":" + std::getenv("PATH");
}

}  // namespace

TEST_CASE("after edits to every folder, a warm build equals a cold one in every output") {
    const ProjectCopy project;
    project.write("mml/songs/extra.mml", "A @flute c d e\n");
    project.write("engine/extra.inc", "EXTRA = 1\n");
    project.write("engine/extra.s", ".Include \"extra.inc\"\n.segment \"TABLES\"\n.word EXTRA\n");
    REQUIRE(project.xqpack({"build"}).status == 0);
    const auto before = every_output(project);
    REQUIRE(find_file(before, "out/music/extra.spc") != nullptr);

    project.remove("mml/songs/extra.mml");
    project.write("engine/extra.inc", "EXTRA = 2\n");
    project.write("art/extra.yaml", "pictures: {extra: {kind: inset, draw: [{oval: 48 48 20, ink: ink}]}}\n");
    project.write("strings/source/zz.yaml", "- {text: 測驗, box: piece-name}\n");
    project.write("strings/en/zz.yaml", "測驗: Quiz\n");
    project.write("rom/web/page.css", project.read("rom/web/page.css") + "p { margin: 1px; }\n");
    REQUIRE(project.xqpack({"build"}).status == 0);
    const auto warm = every_output(project);
    CHECK((warm != before));

    project.remove("out");
    REQUIRE(with_variable("LC_ALL=C", project.command({"build"})).status == 0);
    const auto cold = every_output(project);
    REQUIRE(warm.size() == cold.size());
    for (std::size_t i = 0; i < cold.size(); ++i) {
        INFO(cold[i].name);
        CHECK((warm[i] == cold[i]));
    }
}

TEST_CASE("the screens that are kept follow each edit of where a string stands") {
    const ProjectCopy project;
    const auto outputs = [&](const std::vector<std::string>& command) {
        REQUIRE(project.xqpack(command).status == 0);
        return every_output(project);
    };
    std::vector<std::string> build = {"build"};
    auto before = outputs(build);
    const auto check_edit = [&](const std::string& what) {
        INFO(what);
        const auto warm = outputs(build);
        CHECK((warm != before));
        project.remove("out");
        before = outputs(build);
        CHECK((warm == before));
    };
    for (const auto& [file, old, fresh] : std::vector<std::array<std::string, 3>>{
             {"source/story.yaml", "speaker: red-advisor", "speaker: red-horse"},
             {"source/story.yaml", "face: worried", "face: surprised"},
             {"source/story.yaml", "backdrop: chapter-1", "backdrop: chapter-2"},
             {"source/story.yaml", "{red-advisor: far-right}", "{red-advisor: far-left}"},
             {"boxes.yaml", "at: [4, 158]", "at: [4, 156]"},
             {"en/language.yaml", "order: 2", "order: 2\ndirection: rtl"}}) {
        project.replace("strings/" + file, old, fresh);
        check_edit(fresh);
    }
    build = {"build", "--languages", "en,ja"};
    check_edit("an edition");
}

TEST_CASE("what one assembler made is not kept for another") {
    const ProjectCopy project;
    REQUIRE(project.xqpack({"build"}).status == 0);
    const auto built = with_variable(path_with_refusing_assembler(project.path("bin")), project.command({"build"}));
    CHECK(built.status == 1);
    CHECK_THAT(built.out, Contains("another version"));
}

TEST_CASE("check gives one answer, warm or cold, with the assembler or without") {
    const ProjectCopy project;
    const bool is_broken = GENERATE(false, true);
    if (is_broken) {
        project.replace("strings/source/hall.yaml", "id: hall-story-about", "id: renamed");
        project.remove("mml/songs/winning.mml");
    }
    const auto expected = project.xqpack({"check"});
    CHECK(expected.status == (is_broken ? 1 : 0));
    CHECK(project.xqpack({"build"}).status == expected.status);
    if (is_broken) {
        CHECK_THAT(expected.out, Contains("`id: hall-story-about`; mend the name, or put it in strings/source/") &&
                                     Contains("the song winning"));
    }
    for (const bool is_cold : {false, true}) {
        if (is_cold) {
            project.remove("out");
            std::filesystem::remove_all(user_cache_dir() / "check");
        }
        const auto without = with_variable("PATH=/nowhere", project.command({"check"}));
        CHECK(without.status == expected.status);
        CHECK(without.out == expected.out);
    }
}

TEST_CASE("check assembles an engine that its user has changed") {
    const ProjectCopy project;
    project.write("engine/mine.s", "\n    lda #\n");
    const auto checked = project.xqpack({"check"});
    CHECK(checked.status == 1);
    CHECK_THAT(checked.out, Contains("engine/mine.s:2"));
}

TEST_CASE("the engine writes the names of content out whole, where check can see them") {
    const std::regex put_together(
        R"re(\.ident\([^;\n]*"(TEXT|list|deck|ARG|SLOT|BOX|INK|BACKDROP|PICTURE|SPRITE|SONG|EFFECT)_)re");
    Findings findings;
    for (const auto& [name, bytes] : read_folder(source_dir(), "engine", {".s", ".inc"}, findings)) {
        INFO(name);
        CHECK_FALSE((bytes.find(".ident") != std::string::npos && std::regex_search(bytes, put_together)));
    }
}

TEST_CASE("a translator's commands need no art, music or engine") {
    const ProjectCopy project(ProjectCopy::Start::cold);
    for (const auto* folder : {"art", "mml", "engine", "rom"}) {
        project.remove(folder);
    }
    const auto sheet = project.path("fr.po").string();
    const std::vector<std::vector<std::string>> commands = {{"layout", "--lang", "en", "--width", "99", "Hello"},
                                                            {"lang", "list"},
                                                            {"lang", "add", "fr"},
                                                            {"update"},
                                                            {"export", "--lang", "ja", sheet},
                                                            {"import", "--lang", "ja", sheet}};
    for (const auto& command : commands) {
        const auto result = project.xqpack(command);
        INFO(command.front() << ": " << result.out << result.err);
        CHECK(result.status == 0);
    }
}

TEST_CASE("a language for which the cartridge has no room is an error") {
    const ProjectCopy project;
    for (const std::string tag : {"af", "ca", "cs", "cy", "da", "de", "es", "et", "eu", "fi", "fr",
                                  "ga", "hr", "hu", "id", "it", "lt", "nl", "pl", "pt", "ro"}) {
        project.write("strings/" + tag + "/language.yaml",
                      "name: " + tag + "\nfonts: [galmuri, cubic]\nfallback: en\n");
    }
    const auto checked = project.xqpack({"check", "--lang", "ro"});
    CHECK(checked.status == 1);
    CHECK_THAT(checked.out, Contains("there are 27 languages"));
}

TEST_CASE("a new project has no C++, and its engine is known to assemble") {
    const TempDir folder;
    REQUIRE(run_process({program("xqpack").string(), "init", folder.path().string()}).status == 0);
    Findings findings;
    CHECK_FALSE(read_folder(folder.path(), ".", {".s"}, findings).empty());
    CHECK(read_folder(folder.path(), ".", {".cpp", ".hpp"}, findings).empty());
    CHECK_FALSE(std::filesystem::exists(folder.path() / "engine/reference"));

    const auto path = path_with_refusing_assembler(folder.path() / "bin");
    CHECK(with_variable(path, {program("xqpack").string(), "check", "-C", folder.path().string()}).status == 0);
}

TEST_CASE("one run reports a text in the wrong slot, a game without code, and a name without content") {
    const ProjectCopy project;
    project.write("engine/extra.s", "show_text TEXT_TITLE_NAME, SLOT_XIANGQI_PLAYER_NAME\nlda #SONG_NOT_WRITTEN\n");
    project.replace("strings/source/chapters.yaml", "mahjong, jieqi]", "mahjong, jieqi, tag]");
    project.write("strings/source/zz.yaml", "- {term: tag, text: 測}\n");
    CHECK_THAT(project.xqpack({"check"}).out, Contains("[wrong-box]") && Contains(R"(the engine has no game "tag")") &&
                                                  Contains("extra.s:2: error: SONG_NOT_WRITTEN names content"));
}

TEST_CASE("a copy without an engine is read for the installed one only if its screens have windows") {
    const ProjectCopy project;
    const auto needs = [&] { return read_text_files(project.path()).needs; };
    project.remove("engine");
    CHECK_FALSE(needs().empty());
    project.write("strings/boxes.yaml", "screens: {title: {\"windows\" : {}}}\n");
    CHECK_FALSE(needs().empty());
    project.write("strings/boxes.yaml", "# Saved on windows: mind the line ends.\nscreens: {title: {boxes: {}}}\n");
    CHECK(needs().empty());
}
