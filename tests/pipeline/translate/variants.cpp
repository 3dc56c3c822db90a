// Regional variants, and a language's own digits.
#include <catch2/catch.hpp>

#include "tests/pipeline/translate/small_project.hpp"

namespace xq::test {

using Catch::Contains;

TEST_CASE("a variant follows its base without a warning, and update adds no keys to it") {
    const SmallProject project;
    CHECK_THAT(project.must_run({"lang", "add", "en-gb"}), Contains("as a variant of en"));
    const std::string differences = "strings/en-GB/differences.yaml";
    project.write(differences, project.read(differences) + "輪到你了，請走棋。: Your go.\n");
    project.must_run({"check", "--lang", "en-GB", "--strict"});

    const auto before = project.strings();
    project.must_run({"update"});
    for (const auto& [name, bytes] : project.strings()) {
        if (name.find("en-GB") != std::string::npos) {
            CHECK((before.contains(name) && before.at(name) == bytes));
        }
    }

    project.replace("strings/source/game.yaml", "輪到你了，請走棋。", "輪到你了，請走棋吧。");
    project.must_run({"update"});
    CHECK_THAT(project.read(differences), Contains("請走棋吧。") && Contains("Your go."));
}

TEST_CASE("what a variant takes from its base is no work to do") {
    const SmallProject project;
    project.must_run({"lang", "add", "en-GB"});
    const auto base = project.must_run({"export", "--lang", "en", "--todo", "en.po"});
    const auto variant = project.must_run({"export", "--lang", "en-GB", "--todo", "todo.po"});
    CHECK(variant.substr(variant.find(".po")) == base.substr(base.find(".po")));
    project.must_run({"export", "--lang", "en-GB", "all.po"});
    CHECK_THAT(project.read("all.po"), Contains("Left empty, it follows en: Your "));
}

TEST_CASE("a variant's own sentence is held to its box") {
    const SmallProject project;
    project.must_run({"lang", "add", "en-GB"});
    project.write("strings/en-GB/differences.yaml", "紅方勝: " + std::string(60, 'W') + "\n");
    const auto result = project.run({"check"});
    CHECK(result.status == 1);
    CHECK_THAT(result.out, Contains("differences.yaml:1:") && Contains("overflow"));
}

TEST_CASE("digits have to be ten, in order, and in the language's fonts") {
    const auto [digits, says] = GENERATE(table<std::string, std::string>({
        {"٩٨٧٦٥٤٣٢١٠", "is not the ten digits"},
        {"\"012345678\"", "is not the ten digits"},
        {"roman", "is not the ten digits"},
        {"thai", "has the digit ๐"},
        {"fullwide", "0 errors"},
    }));
    const SmallProject project;
    project.write("strings/zh-Hant/language.yaml",
                  project.read("strings/zh-Hant/language.yaml") + "digits: " + digits + "\n");
    CHECK_THAT(project.run({"check"}).out, Contains(says));
}

}  // namespace xq::test
