#include <catch2/catch.hpp>
#include <cstdlib>
#include <future>
#include <nlohmann/json.hpp>

#include "pipeline/base/bytes.hpp"
#include "pipeline/base/hash.hpp"
#include "pipeline/base/image.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/project/faults.hpp"
#include "tests/support/project/project_copy.hpp"

using namespace xq;
using namespace xq::test;
using Catch::Contains;

namespace {

const std::string rom_name = "out/xiangqi-pack.sfc";

void add_label(const ProjectCopy& project, const std::string& english) {
    project.write("strings/source/zz.yaml", "- {text: 測驗, box: piece-name, note: \"</script><img src=x>\"}\n");
    project.write("strings/en/zz.yaml", "# A comment.\n測驗: " + english + "\n");
}

std::vector<std::string> outputs_of(const ProjectCopy& project) {
    return {project.read(rom_name), project.read("out/xiangqi-pack.sym"), project.read("out/manifest.json")};
}

ProcessResult run_with(std::vector<std::string> prefix, const std::vector<std::string>& command) {
    prefix.insert(prefix.end(), command.begin(), command.end());
    return run_process(prefix);
}

// With a ca65 that writes its arguments to bin/ca65.log.
ProcessResult build_with_log(const ProjectCopy& project) {
    if (!std::filesystem::exists(project.path("bin/ca65"))) {
        project.write("bin/ca65", "#!/bin/sh\necho \"$@\" >>\"$0.log\"\nexec \"$REAL_CA65\" \"$@\"\n");
        std::filesystem::permissions(project.path("bin/ca65"), std::filesystem::perms::owner_all);
    }
    project.remove("bin/ca65.log");
    return run_with({"env", "REAL_CA65=" + find_program("ca65").value().string(),
                     "PATH=" + project.path("bin").string() + ":" + std::getenv("PATH")},
                    project.command({"build"}));
}

}  // namespace

TEST_CASE("the shipped project is clean, and its manifest describes aligned banks") {
    const ProjectCopy project;
    const auto built = project.xqpack({"build", "--strict"});
    REQUIRE(built.status == 0);
    const auto rom = project.read(rom_name);
    REQUIRE(rom.size() == 2 << 20);
    const auto manifest = nlohmann::json::parse(project.read("out/manifest.json"));
    CHECK(manifest["version"] == 1);
    CHECK(manifest["strings"][1]["offset"].get<int>() > manifest["strings"][0]["offset"].get<int>());
    std::vector<std::string> tags;
    for (const auto& language : manifest["languages"]) {
        tags.push_back(language["tag"]);
        const std::size_t offset = language["text_bank"]["offset"];
        CHECK(offset % 0x10000 == 0);
        CHECK(rom.substr(offset + 0x10, tags.back().size()) == tags.back());
        CHECK(get_u16(rom, offset + manifest["strings"].back()["offset"].get<int>()) <
              language["text_bank"]["used"].get<int>());
    }
    CHECK(tags == std::vector<std::string>{"zh-Hant", "zh-Hans", "en", "ja", "ko", "vi"});
}

TEST_CASE("the shipped project is as clean with the font that stands in for Cubic 11") {
    const ProjectCopy project;
    project.replace("fonts/fonts.yaml", "file: Cubic_11.ttf", "file: Absent.ttf");
    project.replace("fonts/fonts.yaml", "url: https:", "# https:");
    const auto checked = project.xqpack({"check", "--strict"});
    if (checked.err.find("stands in") == std::string::npos) {
        CHECK_THAT(checked.out + checked.err, Contains("Absent.ttf"));
        report_skip("the font that stands in for Cubic 11 cannot be downloaded");
        return;
    }
    INFO(checked.out);
    CHECK(checked.status == 0);
}

TEST_CASE("a new string renumbers those behind it, and the engine is not assembled again") {
    const ProjectCopy project;
    REQUIRE(build_with_log(project).status == 0);
    const auto symbols = project.read("out/xiangqi-pack.sym");
    CHECK_THAT(symbols.substr(0, symbols.find("[definitions]")), !Contains(" TEXT_TITLE_START\n"));

    project.write("strings/source/a.yaml", "- {text: 測驗, box: card-title}\n");
    REQUIRE(build_with_log(project).status == 0);
    CHECK_THAT(project.read("bin/ca65.log"), Contains("generated/text_tables.s") && !Contains(" engine/"));
    const auto title_number = [](const std::string& file) {
        return std::stoi(file.substr(file.find(" TEXT_TITLE_START\n") - 8, 8), nullptr, 16);
    };
    CHECK(title_number(project.read("out/xiangqi-pack.sym")) == title_number(symbols) + 1);
}

TEST_CASE("a first build assembles only the files that its user has changed, and gives the same ROM") {
    const ProjectCopy project(ProjectCopy::Start::cold);
    project.write("engine/system/random.s", project.read("engine/system/random.s") + "; Mine.\n");
    const auto trace = project.path("trace").string();
    REQUIRE(
        run_with({"strace", "-f", "-s", "200", "-e", "trace=execve", "-o", trace}, project.command({"build"})).status ==
        0);
    CHECK_THAT(project.read("trace"), Contains("\"engine/system/random.s.o\", \"/dev/stdin\"") &&
                                          !Contains("\"engine/system/tasks.s.o\", \"/dev/stdin\""));
    const auto rom = project.read("out/xiangqi-pack.sfc");

    // Another assembler gets none of the shipped objects.
    project.remove("out");
    REQUIRE(build_with_log(project).status == 0);
    CHECK_THAT(project.read("bin/ca65.log"), Contains("engine/system/tasks.s.o"));
    CHECK((project.read("out/xiangqi-pack.sfc") == rom));
}

TEST_CASE("a font that is damaged after its hash was remembered is noticed") {
    const ProjectCopy project;
    const std::string font = "not a font, but pinned";
    project.write("fonts/fonts.yaml", project.read("fonts/fonts.yaml") +
                                          "  pinned: {name: Pinned, file: Pinned.ttf, sha256: " + sha256(font) + "}\n");
    const auto said = [&] {
        const auto result = project.xqpack({"check"});
        return result.out + result.err;
    };
    const auto mismatch = Contains("its SHA-256 is not that of Pinned");
    project.write("fonts/Pinned.ttf", font);
    CHECK_THAT(said(), Contains("not a font that can be used") && !mismatch);
    project.write("fonts/Pinned.ttf", "N" + font.substr(1));
    CHECK_THAT(said(), mismatch);
}

TEST_CASE("an edited glyph recipe reaches the text of a cached build") {
    const ProjectCopy project;
    REQUIRE(project.xqpack({"build"}).status == 0);
    const auto banks = [&] {
        const auto manifest = nlohmann::json::parse(project.read("out/manifest.json"));
        return project.read(rom_name).substr(manifest["languages"][0]["font_bank"]["offset"], 0x10000);
    };
    const auto before = banks();
    auto recipes = project.read("fonts/glyphs.yaml");
    const std::string radical = "columns: [0, 1, 2]}";
    project.write("fonts/glyphs.yaml", recipes.replace(recipes.find(radical), radical.size(), "columns: [0, 1]}"));
    REQUIRE(project.xqpack({"build"}).status == 0);
    CHECK((banks() != before));
}

TEST_CASE("an overflow is reported in every format, and the last good ROM is kept") {
    const ProjectCopy project;
    REQUIRE(project.xqpack({"build"}).status == 0);
    const auto good = outputs_of(project);
    add_label(project, "Much too long for its box");

    const auto built = project.xqpack({"build"});
    CHECK(built.status == 1);
    CHECK_THAT(built.out, Contains("strings/en/zz.yaml:2:5: error:") && Contains("px over") &&
                              Contains("fix: shorten") && Contains("2 | 測驗: Much") && Contains("\n    |       ^~") &&
                              !Contains("\x1B"));
    CHECK((outputs_of(project) == good));
    const auto report = project.read("out/report/index.html");
    CHECK(report.find("Much too long for its box") != std::string::npos);
    CHECK(report.find("<img src=x>") == std::string::npos);

    const auto json = nlohmann::json::parse(project.xqpack({"check", "--lang", "EN", "--format", "json"}).out);
    REQUIRE(json["findings"].size() == 1);
    auto finding = json["findings"][0];
    for (const auto* prose : {"message", "fix", "text"}) {
        CHECK(finding.erase(prose) == 1);
    }
    CHECK(finding == nlohmann::json::parse(R"({"severity": "error", "kind": "overflow-width", "language": "en",
        "source": "測驗", "file": "strings/en/zz.yaml", "line": 2, "column": 5})"));

    const auto sarif = nlohmann::json::parse(project.xqpack({"check", "--format", "sarif"}).out);
    CHECK(sarif["runs"][0]["results"][0]["ruleId"] == "overflow-width");
    CHECK(sarif["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["region"]["startLine"] == 2);
}

TEST_CASE("warnings fail only a strict run") {
    const ProjectCopy project;
    add_label(project, "Quiz");
    CHECK(project.xqpack({"check"}).status == 0);
    CHECK(project.xqpack({"check", "--strict"}).status == 1);
    CHECK(project.xqpack({"check", "--strict", "--lang", "en"}).status == 0);
    CHECK(project.xqpack({"build", "--strict"}).status == 1);
    CHECK(project.read(rom_name).empty());
}

TEST_CASE("a strict run passes with an unfinished draft, but not with a broken one") {
    const ProjectCopy project;
    REQUIRE(project.xqpack({"lang", "add", "fr"}).status == 0);
    CHECK(project.xqpack({"check", "--strict"}).status == 0);
    CHECK(project.xqpack({"build", "--strict"}).status == 0);
    project.write("strings/fr/a.yaml", "# Merged.\n<<<<<<< HEAD\n=======\n>>>>>>> main\n");
    const auto checked = project.xqpack({"check"});
    CHECK(checked.status == 1);
    CHECK_THAT(checked.out, Contains("strings/fr/a.yaml:2:1: error:"));
}

TEST_CASE("a cached check notices a dictionary that is installed or changed") {
    const ProjectCopy project;
    project.write("strings/eo/language.yaml", "name: Esperanto\nfonts: [galmuri]\ndraft: true\n");
    project.write("strings/eo/a.yaml", "設定: Agordoj\n");
    const auto checked = [&] {
        return run_with({"env", "DICPATH=" + project.path("words").string()},
                        project.command({"check", "--lang", "eo"}))
            .out;
    };
    const auto complaint = Contains("does not know \"Agordoj\"");
    CHECK_THAT(checked(), !complaint);
    project.write({{"words/eo.aff", "SET UTF-8\n"}, {"words/eo.dic", "1\nludo\n"}});
    CHECK_THAT(checked(), complaint);
    project.write("words/eo.dic", "1\nagordoj\n");
    CHECK_THAT(checked(), !complaint);
}

TEST_CASE("what keeps a command from running is told, with status 2") {
    const ProjectCopy project;
    project.write("a-file", "");
    const auto expect = [](const ProcessResult& result, const std::string& words) {
        CHECK(result.status == 2);
        CHECK_THAT(result.err, Contains(words));
    };
    expect(run_with({"env", "PATH=/nowhere"}, project.command({"build"})), "cc65");
    expect(project.xqpack({"build", "--out", project.path("a-file/out").string()}), "cannot write");
    expect(project.xqpack({"check", "--lang", "jp"}), "\"ja\"");
    expect(project.xqpack({"verify"}), "xqpack build");
    expect(project.xqpack({"check", "--format", "xml"}), "xml");
    expect(run_process({program("xqpack").string(), "check"}, "/"), "no project");
    CHECK(run_process({program("xqpack").string(), "check"}, project.path("strings/en")).status == 0);
}

TEST_CASE("a damaged or missing font is an error at the line that names it") {
    const ProjectCopy project;
    project.write("fonts/Damaged.ttf", "not a font");
    project.write("fonts/Pinned.ttf", "another version");
    project.write("fonts/fonts.yaml", project.read("fonts/fonts.yaml") +
                                          "  pinned: {file: Pinned.ttf, sha256: " + std::string(64, 'a') + "}\n");
    project.write("strings/en/language.yaml", "name: English\nfonts:\n  - Damaged.ttf\n  - Gone.ttf\n");
    const auto built = project.xqpack({"build"});
    CHECK(built.status == 1);
    CHECK_THAT(built.out, Contains("language.yaml:3:5: error: Damaged.ttf is damaged") &&
                              Contains("language.yaml:4:5: error: the font file Gone.ttf is missing") &&
                              Contains("Pinned.ttf is damaged"));
}

TEST_CASE("two builds at once leave no broken output") {
    const ProjectCopy project;
    add_label(project, "Old");
    auto other = std::async(std::launch::async, [&] { return project.xqpack({"build"}).status; });
    CHECK(project.xqpack({"build"}).status == 0);
    CHECK(other.get() == 0);
    const auto together = outputs_of(project);
    REQUIRE(project.xqpack({"build"}).status == 0);
    CHECK((outputs_of(project) == together));
}

TEST_CASE("a build that is killed, or finds the disk full, at any step leaves no broken output") {
    if (!can_inject_faults()) {
        return;
    }
    const ProjectCopy project;
    const auto build = [&](const std::string& source) {
        project.write("strings/source/a.yaml", source);
        REQUIRE(project.xqpack({"build"}).status == 0);
        return outputs_of(project);
    };
    const std::string label = "- {text: 測驗, box: piece-name}\n";
    const auto newer = build(label);
    std::filesystem::copy(project.path("out/.cache"), project.path("newer-cache"));
    const auto older = build("");
    std::filesystem::rename(project.path("out"), project.path("older"));
    project.remove("older/.cache");
    std::filesystem::rename(project.path("newer-cache"), project.path("older/.cache"));
    project.write("strings/source/a.yaml", label);

    // With everything in the cache, the calls that are counted are those for the outputs.
    for (const auto& [calls, fault] : {std::pair(renames, killed), std::pair("write", disk_full)}) {
        int status = -1;
        for (int step = 1; status != 0; ++step) {
            CAPTURE(fault, step);
            project.remove("out");
            std::filesystem::copy(project.path("older"), project.path("out"), std::filesystem::copy_options::recursive);
            status = run_with_fault(calls, step, fault, project.command({"build"})).status;
            CHECK((status != 0 || step > 1));
            const auto left = outputs_of(project);
            CHECK((left[0] == older[0] || left[0] == newer[0]));
            CHECK((fault == killed || left == older || left == newer));
            if (fault == killed) {
                CHECK((build(label) == newer));
            }
        }
    }
}

TEST_CASE("the next build removes a killed one's temporary folder") {
    const ProjectCopy project;
    project.write("strings/source/a.yaml", "- {text: 測驗, box: piece-name}\n");
    std::filesystem::create_directory(project.path("tmp"));
    project.write("bin/ld65", "#!/bin/sh\nkill -KILL $PPID\n");
    std::filesystem::permissions(project.path("bin/ld65"), std::filesystem::perms::owner_all);
    const auto in_tmp = "TMPDIR=" + project.path("tmp").string();
    run_with({"env", in_tmp, "PATH=" + project.path("bin").string() + ":" + std::getenv("PATH")},
             project.command({"build"}));
    CHECK_FALSE(std::filesystem::is_empty(project.path("tmp")));
    CHECK(run_with({"env", in_tmp}, project.command({"build"})).status == 0);
    CHECK(std::filesystem::is_empty(project.path("tmp")));
}

TEST_CASE("verify refuses a ROM that is older than its content") {
    const ProjectCopy project;
    REQUIRE(project.xqpack({"build"}).status == 0);
    add_label(project, "Quiz");
    const auto result = project.xqpack({"verify", "--lang", "en"});
    CHECK(result.status == 2);
    CHECK_THAT(result.err, Contains("older"));
}

TEST_CASE("layout prints a text's lines and draws them") {
    const ProjectCopy project;
    const auto png = project.path("try.png").string();
    const auto result = project.xqpack(
        {"layout", "--lang", "zh_hant", "--width", "39", "--format", "json", "--png", png, "一起來下棋"});
    CHECK(result.status == 0);
    CHECK(nlohmann::json::parse(result.out)["lines"] ==
          nlohmann::json::parse(
              R"([{"text": "一起來", "width": 39, "page": 1}, {"text": "下棋", "width": 26, "page": 1}])"));
    std::string error;
    CHECK(decode_png(project.read("try.png"), error).value().width == 39);
    const auto over = project.xqpack({"layout", "--lang", "en", "--width", "40", "--lines", "1", "one two three"});
    CHECK(over.status == 1);
    CHECK_THAT(over.out, Contains("overflow-lines"));
}

TEST_CASE("the pseudo-language joins the cartridge and lists the tight boxes") {
    const ProjectCopy project;
    add_label(project, "Aeiouaeiou");
    const auto built = project.xqpack({"build", "--pseudo"});
    CHECK(built.status == 0);
    CHECK_THAT(built.out, Contains("strings/en/zz.yaml:2:5: warning: this text is"));
    CHECK(nlohmann::json::parse(project.read("out/manifest.json"))["languages"].back()["tag"] == "en-XA");
}
