#include <catch2/catch.hpp>

#include "tests/support/environment.hpp"
#include "tests/support/project/project_copy.hpp"

using namespace xq;
using namespace xq::test;
using Catch::Contains;

namespace {

void drop_lines(const ProjectCopy& project, const std::string& name, const std::string& word) {
    auto text = project.read(name);
    REQUIRE(text.find(word) != std::string::npos);
    for (auto at = text.find(word); at != std::string::npos; at = text.find(word)) {
        const auto start = text.rfind('\n', at) + 1;
        text.erase(start, text.find('\n', at) + 1 - start);
    }
    project.write(name, text);
}

}  // namespace

TEST_CASE("upgrade carries an older project over with its content whole") {
    const ProjectCopy project;
    // A project from before the credits, a box and a picture file were added, with a language of its own.
    project.write("rom/project.yaml", "version: 0\n");
    project.write("engine/scenes/title.s", "old title");
    project.write("engine/scenes/gone.s", "old scene");
    for (const std::string folder : {"source", "zh-Hans", "en", "ja", "ko", "vi"}) {
        project.remove("strings/" + folder + "/credits.yaml");
    }
    project.remove("strings/vi");
    project.remove("art/legend.yaml");
    drop_lines(project, "strings/boxes.yaml", "title-prompt");
    const Files own = {{"strings/fr/language.yaml", "name: Français\nfonts: [galmuri]\n"},
                       {"strings/fr/glossary.yaml", "# À moi.\r\n象棋: Xiangqi\r\n"},
                       {"strings/en/mine.yaml", "謝謝你來玩: My own thanks\n"},
                       {"art/colours.yaml", project.read("art/colours.yaml") + "# Mine.\n"}};
    project.write(own);

    const auto refused = project.xqpack({"build"});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.out, Contains("xqpack upgrade"));

    CHECK(project.xqpack({"upgrade"}).status == 0);
    for (const auto& file : own) {
        CHECK(project.read(file.name) == file.bytes);
    }
    CHECK(project.read("before-upgrade-1/engine/scenes/title.s") == "old title");
    CHECK(project.read("before-upgrade-1/engine/scenes/gone.s") == "old scene");
    CHECK_FALSE(std::filesystem::exists(project.path("strings/vi")));
    const auto built = project.xqpack({"build"});
    INFO(built.out);
    CHECK(built.status == 0);
    CHECK(project.xqpack({"check", "--strict", "--lang", "en"}).status == 0);
    CHECK_THAT(project.xqpack({"upgrade"}).out, Contains("up to date"));
}

TEST_CASE("a project from a newer xqpack is left alone, and init never overwrites") {
    const ProjectCopy project;
    project.write("rom/project.yaml", "version: 99\n");
    CHECK_THAT(project.xqpack({"check"}).out, Contains("install a newer xqpack"));
    CHECK(project.xqpack({"upgrade"}).status == 2);
    CHECK(run_process({program("xqpack").string(), "init", project.path().string()}).status == 2);
    CHECK(project.read("rom/project.yaml") == "version: 99\n");
}
