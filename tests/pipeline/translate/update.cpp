#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <random>

#include "pipeline/base/unicode.hpp"
#include "tests/pipeline/translate/small_project.hpp"

namespace xq::test {
namespace {

using Catch::Contains;

constexpr const char* game_source = "strings/source/game.yaml";
constexpr const char* game_english = "strings/en/game.yaml";

// Every update is also shown to be a plan first, and to leave nothing for a second run.
std::string update(const SmallProject& project) {
    const auto before = project.strings();
    const auto plan = project.must_run({"update", "--dry-run"});
    CHECK(project.strings() == before);
    auto said = project.must_run({"update"});
    CHECK(replaced(plan, "This was a dry run. It would write", "Wrote") == said);
    const auto after = project.strings();
    CHECK_THAT(project.must_run({"update"}), Contains("nothing to change"));
    CHECK(project.strings() == after);
    return said;
}

}  // namespace

TEST_CASE("an edited sentence keeps its translation, and fails --strict until it is reviewed") {
    const SmallProject project;
    const auto before = project.read(game_english);
    project.replace(game_source, "你了，請", "你了！請");
    CHECK_THAT(project.run({"check"}).out,
               Contains("near match \"輪到你了！請走棋。\"") && Contains("run `xqpack update`"));

    CHECK_THAT(update(project), Contains("old: 輪到你了，請走棋。\n  new: 輪到你了！請走棋。"));
    CHECK(project.read(game_english) ==
          replaced(before, "，請走棋。: Your turn.", "！請走棋。:\n  text: Your turn.\n  was: 輪到你了，請走棋。"));
    const auto strict = project.run({"check", "--strict"});
    CHECK(strict.status == 1);
    CHECK_THAT(strict.out, Contains("needs-review"));

    SECTION("removing the mark is the review") {
        project.replace(game_english, "  was: 輪到你了，請走棋。\n", "");
        project.must_run({"check", "--strict"});
    }
    SECTION("a second edit still names the sentence that was translated, and undoing both needs no review") {
        project.replace(game_source, "請走棋。", "快走棋。");
        update(project);
        CHECK_THAT(project.read(game_english), Contains("was: 輪到你了，請走棋。"));
        project.replace(game_source, "！快", "，請");
        update(project);
        CHECK(project.read(game_english) == before);
    }
}

TEST_CASE("a sentence that still exists passes its translation to no other") {
    const SmallProject project;
    project.replace(game_source, "- {box: line, text: 黑方勝}",
                    "- {box: line, text: 黑方勝}\n- {box: line, text: 黑方勝！}");
    update(project);
    CHECK_THAT(project.read(game_english),
               Contains("黑方勝！: \"\"") && Contains("黑方勝: 'Black wins'") && !Contains("was:"));
}

TEST_CASE("a removed sentence passes nothing to an old neighbour that the language has not translated") {
    const SmallProject project;
    project.must_run({"lang", "add", "fr"});
    project.write("strings/fr/game.yaml", "紅方勝: Rouge gagne\n");
    project.replace(game_source, "- {box: line, text: 紅方勝, note: Red has won.}\n", "");
    update(project);
    CHECK_THAT(project.read("strings/fr/game.yaml"), !Contains("Rouge"));
    CHECK_THAT(project.read("strings/fr/obsolete.yaml"), Contains("紅方勝: Rouge gagne"));
}

TEST_CASE("alike sentences that are edited together keep their own translations") {
    const SmallProject project;
    project.replace(game_source, "紅方勝", "黑方獲勝！");
    project.replace(game_source, "黑方勝", "紅方獲勝！");
    update(project);
    CHECK_THAT(project.read(game_english),
               Contains("紅方獲勝！:\n  text: Red wins") && Contains("黑方獲勝！:\n  text: 'Black wins'"));
}

TEST_CASE("no translation is guessed for a new sentence that is unlike the old, or as like one as another") {
    const SmallProject project;
    project.replace(game_source, "紅方勝, note: Red has won.}\n- {box: line, text: 黑方勝", "藍方勝");
    project.replace("strings/source/story.yaml", "我<em>過河</em>了！", "他<em>將軍</em>啦！");
    update(project);
    CHECK_THAT(project.read(game_english), Contains("藍方勝: \"\""));
    CHECK_THAT(project.read("strings/en/story.yaml"), Contains("啦！: \"\""));
}

TEST_CASE("a removed sentence waits in obsolete.yaml, and comes back with its comment") {
    const SmallProject project;
    const auto before = project.strings();
    project.replace(game_source, "- {box: line, text: 輪到你了，請走棋。, speaker: red-general}\n", "");
    update(project);
    CHECK_THAT(project.read("strings/en/obsolete.yaml"), Contains("# Keep it polite.\n輪到你了，請走棋。: Your turn."));
    project.must_run({"check", "--strict"});

    project.write(game_source, before.at(game_source));
    update(project);
    CHECK(project.read(game_english) == before.at(game_english));
    CHECK_THAT(project.read("strings/en/obsolete.yaml"), !Contains("Your turn."));
}

TEST_CASE("a translation follows its sentence to another file, edited or not") {
    const SmallProject project;
    project.replace(game_source, "- {box: line, text: 黑方勝}\n", "");
    project.replace(game_source, "- {box: line, text: 輪到你了，請走棋。, speaker: red-general}\n", "");
    project.write("strings/source/turns.yaml",
                  "- {box: line, text: 輪到你了，請走棋！}\n- {box: line, text: 黑方勝}\n");
    update(project);
    CHECK_THAT(project.read("strings/en/turns.yaml"),
               Contains("# Keep it polite.\n輪到你了，請走棋！:\n  text: Your turn.") &&
                   Contains("黑方勝: 'Black wins'  # as on the board"));
    CHECK_THAT(project.read(game_english), !Contains("Black wins") && Contains("# Results\n紅方勝"));
}

TEST_CASE("the English beside a key stays current") {
    const SmallProject project;
    project.must_run({"lang", "add", "fr"});
    project.replace("strings/fr/game.yaml", "紅方勝:", "# Mine.\n紅方勝:");
    project.replace(game_english, "Red wins", "Red has it");
    project.replace(game_source, "紅方勝", "紅方勝！");
    update(project);
    CHECK_THAT(project.read("strings/fr/game.yaml"),
               Contains("#. English: Red has it\n") && Contains("# Mine.\n紅方勝！: \"\"\n"));
}

TEST_CASE("nothing is updated while a file cannot be read") {
    const SmallProject project;
    project.must_run({"lang", "add", "fr"});
    project.replace(game_source, "紅方勝", "紅方勝！");
    const std::string broken = GENERATE("strings/source/story.yaml", "strings/fr/story.yaml");
    project.write(broken, "a: \"open\n");
    const auto before = project.strings();
    const auto result = project.run({"update"});
    CHECK(result.status == 1);
    CHECK_THAT(result.out, Contains(broken + ":1"));
    CHECK(project.strings() == before);
}

TEST_CASE("each of thousands of edited sentences keeps its own translation, though they were shuffled") {
    const SmallProject project;
    std::mt19937 random(1);
    std::string english;
    std::vector<std::string> source;
    std::vector<std::string> expected;
    for (int number = 0; number < 2000; ++number) {
        std::u32string sentence(12, U' ');
        std::ranges::generate(sentence, [&] { return static_cast<char32_t>(U'一' + random() % 300); });
        english += fmt::format("{}: Line {}\n", to_utf8(sentence), number);
        sentence[random() % sentence.size()] = U'改';
        source.push_back(fmt::format("- {{box: line, text: {}}}\n", to_utf8(sentence)));
        expected.push_back(fmt::format("{}:\n  text: Line {}\n", to_utf8(sentence), number));
    }
    std::ranges::shuffle(source, random);
    project.write("strings/source/many.yaml", fmt::to_string(fmt::join(source, "")));
    project.write("strings/en/many.yaml", english);
    project.must_run({"update"});
    const auto updated = project.read("strings/en/many.yaml");
    CHECK(std::ranges::count_if(expected, [&](const auto& entry) { return updated.find(entry) == updated.npos; }) == 0);
}

}  // namespace xq::test
