#include <catch2/catch.hpp>

#include "pipeline/project/install/template.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/project/project_copy.hpp"

using namespace xq;
using namespace xq::test;
using Catch::Contains;

namespace {

std::string all_in(const ProjectCopy& project, const std::string& folder) {
    std::string text;
    for (const auto& file : read_content(project.path())) {
        text += file.name.starts_with(folder) ? file.bytes : "";
    }
    return text;
}

}  // namespace

TEST_CASE("an untouched project of the release becomes the shipped one") {
    const ProjectCopy project;
    project.put_back_to_release({"french"});
    project.remove("strings/fr");
    CHECK_THAT(project.xqpack({"build"}).out, Contains("xqpack upgrade"));
    const auto upgraded = project.xqpack({"upgrade"});
    REQUIRE(upgraded.status == 0);
    CHECK_THAT(upgraded.out, !Contains("conflicts"));
    const auto content = read_content(project.path());
    const auto shipped = read_content(source_dir());
    CHECK(content.size() == shipped.size());
    for (const auto& file : shipped) {
        CHECK(project.read(file.name) == file.bytes);
    }
    CHECK_FALSE(std::filesystem::exists(project.path("engine/match")));
    CHECK_THAT(project.xqpack({"upgrade"}).out, Contains("up to date"));
}

TEST_CASE("an edited project of the release keeps all its work, and builds clean") {
    const ProjectCopy project;
    project.put_back_to_release({"french"});
    project.replace("strings/en/hall.yaml", ": Story\n", ": Tale\n# Shorter, says Anne.\n");
    project.replace("strings/boxes.yaml", "title-prompt: {size: [128,", "title-prompt: {size: [136,");
    project.replace("strings/source/daily.yaml", "    - face: neutral\n", "    - text: 你好\n    - face: neutral\n");
    project.replace("art/colours.yaml", "blush: \"#f88878\"", "blush: \"#f89078\"");
    std::filesystem::rename(project.path("art/icons.yaml"), project.path("art/hall-icons.yaml"));
    project.remove("strings/vi");
    project.write("strings/en/mine.yaml", "你好: Hello\n");
    project.write("engine/mine.s", "; My scene.\n");
    REQUIRE(
        run_process({"sed", "-i", "s/$/\\r/", "strings/boxes.yaml", "strings/en/talk.yaml"}, project.path()).status ==
        0);

    const auto upgraded = project.xqpack({"upgrade"});
    INFO(upgraded.out << upgraded.err);
    REQUIRE(upgraded.status == 0);
    REQUIRE(project.xqpack({"update"}).status == 0);
    CHECK_THAT(all_in(project, "strings/en"), Contains("Tale") && Contains("says Anne") && Contains("你好: Hello"));
    CHECK_THAT(all_in(project, "strings/fr"), Contains("Histoire") && Contains("Réglages") && Contains("Leçons"));
    CHECK_THAT(project.read("strings/fr/obsolete.yaml"),
               !Contains("Histoire") && !Contains("Réglages") && !Contains("Leçons"));
    CHECK_THAT(all_in(project, "strings/source"), Contains("text: 你好"));
    CHECK_THAT(project.read("strings/boxes.yaml"), Contains("title-prompt: {size: [136,"));
    CHECK_THAT(project.read("art/colours.yaml"), Contains("#f89078"));
    CHECK(project.read("before-upgrade-1/engine/mine.s") == "; My scene.\n");
    for (const auto* name : {"art/icons.yaml", "strings/vi"}) {
        CHECK_FALSE(std::filesystem::exists(project.path(name)));
    }
    for (const auto* name : {"strings/boxes.yaml", "strings/en/talk.yaml"}) {
        const auto text = project.read(name);
        CHECK(std::ranges::count(text, '\r') == std::ranges::count(text, '\n'));
    }
    const auto built = project.xqpack({"build"});
    INFO(built.out);
    CHECK(built.status == 0);
    CHECK(project.xqpack({"check", "--strict", "--lang", "en"}).status == 0);
}

TEST_CASE("a new project is up to date, and keeps its outputs out of git") {
    const TempDir folder;
    const auto xqpack = program("xqpack").string();
    REQUIRE(run_process({xqpack, "init", "."}, folder.path()).status == 0);
    CHECK_THAT(run_process({xqpack, "upgrade"}, folder.path()).out, Contains("up to date"));
    CHECK_FALSE(std::filesystem::exists(folder.path() / "before-upgrade-1"));
    CHECK_THAT(read_file(folder.path() / ".gitignore").value_or(""), Contains("/out/\n"));
}

TEST_CASE("a project from a newer xqpack is left alone, and init never overwrites") {
    const ProjectCopy project;
    project.write("rom/project.yaml", "version: 99\n");
    CHECK_THAT(project.xqpack({"check"}).out, Contains("install a newer xqpack"));
    CHECK(project.xqpack({"upgrade"}).status == 2);
    CHECK(run_process({program("xqpack").string(), "init", project.path().string()}).status == 2);
    CHECK(project.read("rom/project.yaml") == "version: 99\n");
}
