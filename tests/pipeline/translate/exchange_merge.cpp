// A file goes out, the project moves on, and the file comes back.
#include <catch2/catch.hpp>

#include "tests/pipeline/translate/exchange_support.hpp"

namespace xq::test {
namespace {

using Catch::Contains;

constexpr const char* source_game = "strings/source/game.yaml";
constexpr const char* french_game = "strings/fr/game.yaml";
constexpr const char* your_turn = "輪到你了，請走棋。";

std::string any_format() {
    return GENERATE("t.po", "t.xlf", "t.csv", "t.xlsx");
}

}  // namespace

TEST_CASE("what the translator left alone stays as the project has it") {
    const auto file = any_format();
    const SmallProject project;
    project.replace(english_game, ": Red wins", ":\n  text: Red wins\n  was: 紅勝\n  comments: {text: Hmm}");
    exported(project, file);
    project.replace(english_game, "\n  was: 紅勝\n  comments: {text: Hmm}", "");
    project.replace(english_game, "Black wins", "Black has won");
    project.replace(english_game, ": Your turn.", ": {text: Your turn., was: 輪到你}");
    project.replace(english_game, "title: Start", "title: ''");
    const auto before = project.strings();
    CHECK_THAT(imported(project, file), Contains("0 changed") && Contains("2 newer in the project"));
    CHECK(project.strings() == before);
}

TEST_CASE("a text that both changed is a conflict until someone chooses") {
    const auto file = any_format();
    const SmallProject project;
    exported(project, file);
    exported(project, "other.po");
    translate(project, file, "紅方勝", "Theirs");
    translate(project, file, "黑方勝", "Taken");
    translate(project, file, "開始", "Once", "story");
    translate(project, "other.po", "紅方勝", "A third");
    project.replace(english_game, "Red wins", "Ours");
    project.replace(english_game, "Begin", "Open");
    CHECK_THAT(imported(project, file), Contains("1 changed") && Contains("2 in conflict"));
    imported(project, "other.po");
    const auto merged = project.strings();
    CHECK_THAT(merged.at(english_game),
               Contains("  text: Ours\n  conflicts:\n    text: Theirs\n    text (2): A third\n") &&
                   Contains("story: Open}\n  conflicts:\n    contexts.story: Once\n") && Contains("'Taken'"));
    imported(project, file);
    CHECK(project.strings() == merged);
    const auto check = project.run({"check", "--strict"});
    CHECK(check.status == 1);
    CHECK_THAT(check.out, Contains("[conflict]") && Contains("A third"));

    CHECK_THAT(exported(project, "todo.po", "en", {"--todo"}), Contains("In conflict with: Once"));
    translate(project, "todo.po", "開始", "Once", "story");
    imported(project, "todo.po");
    CHECK_THAT(project.read(english_game), Contains("story: Once}") && !Contains("contexts.story"));
}

TEST_CASE("a translation follows its edited sentence, for review") {
    const auto file = any_format();
    const SmallProject project;
    project.must_run({"lang", "add", "fr"});
    exported(project, file, "fr");
    translate(project, file, your_turn, "À toi.");
    project.replace(source_game, "請走棋", "請下棋");
    SECTION("after update") {
        project.must_run({"update"});
        imported(project, file, "fr");
    }
    SECTION("when no language remembers the edit") {
        project.must_run({"update"});
        project.replace(english_game, std::string("  was: ") + your_turn, "");
        imported(project, file, "fr");
    }
    SECTION("before update") {
        imported(project, file, "fr");
        project.must_run({"update"});
    }
    CHECK_THAT(project.read(french_game), Contains("請下棋。:\n  text: \"À toi.\"\n  was: 輪到你了，請走棋。\n"));
}

TEST_CASE("a translation of a sentence that is gone is kept, and returns with it") {
    const auto file = any_format();
    const SmallProject project;
    project.replace(english_game, "Red wins", "");
    exported(project, file, "en", {"--todo"});
    translate(project, file, "紅方勝", "Late");
    const auto source = project.read(source_game);
    project.replace(source_game, "- {box: line, text: 紅方勝, note: Red has won.}\n", "");
    project.must_run({"update"});
    CHECK_THAT(imported(project, file), Contains("1 not matched"));
    CHECK_THAT(project.read(english_game), !Contains("Late"));
    project.write(source_game, source);
    project.must_run({"update"});
    CHECK_THAT(project.read(english_game), Contains("Late"));
}

TEST_CASE("a new general wording leaves a context as it was shown") {
    const SmallProject project;
    project.write("strings/source/more.yaml", "- {box: line, text: 紅方勝, context: banner}\n");
    exported(project, "t.po");
    translate(project, "t.po", "紅方勝", "Red!");
    imported(project, "t.po");
    CHECK_THAT(project.read(english_game), Contains("  text: Red!\n  contexts:\n    banner: Red wins\n"));
}

TEST_CASE("export replaces no file that holds work, unless forced") {
    const auto file = any_format();
    const SmallProject project;
    const std::vector<std::string> again = {"export", "--lang", "en", file};
    project.must_run(again);
    project.replace(english_game, "Red wins", "Red!");
    project.must_run(again);
    for (const auto part : {&exchange::Row::translation, &exchange::Row::comment}) {
        edit_sheet(project, file, [&](exchange::Sheet& sheet) { row_for(sheet, "黑方勝").*part = "Work"; });
        const auto work = project.read(file);
        const auto refusal = project.run(again);
        CHECK(refusal.status == 2);
        CHECK_THAT(refusal.out, Contains("not imported") && Contains("--force"));
        CHECK(project.read(file) == work);
        imported(project, file);
        project.must_run(again);
    }
    project.write(file, "half a \"file");
    CHECK(project.run(again).status == 2);
    CHECK(exported(project, file) != "half a \"file");
}

TEST_CASE("a language translated from English follows the English") {
    const auto file = any_format();
    const SmallProject project;
    project.replace(english_game, "Black wins", "Red wins");
    project.must_run({"lang", "add", "fr"});
    exported(project, file, "fr", {"--from", "en"});
    edit_sheet(project, file, [](exchange::Sheet& sheet) {
        REQUIRE(sheet.rows[1].source == "Red wins");
        CHECK(sheet.rows[1].original == "黑方勝");
        sheet.rows[0].translation = "Rouge";
        sheet.rows[1].translation = "Noir";
        row_for(sheet, "Your turn.").translation = "À toi.";
    });
    project.replace(english_game, "Your turn.", "Your move.");
    CHECK_THAT(imported(project, file, "fr"), Contains("3 added") && Contains("1 marked needs-review"));
    CHECK_THAT(project.read("strings/fr/language.yaml"), Contains("translated-from: \"en\""));
    const auto french = project.read(french_game);
    CHECK_THAT(french, Contains("紅方勝:\n  text: \"Rouge\"\n  from: Red wins\n") &&
                           Contains("黑方勝:\n  text: \"Noir\"") && Contains("was: \"en: Your turn.\""));

    project.replace(english_game, "Red wins", "Red has won");
    const auto changed = Contains(R"(the wording in en changed from "Red wins" to "Red has won")");
    CHECK_THAT(project.run({"check", "--lang", "fr"}).out, changed && Contains("run `xqpack update`, which marks"));
    CHECK_THAT(project.must_run({"update"}), Contains("marked needs-review:\n  紅方勝  (fr)\n\n"));
    CHECK_THAT(project.run({"check", "--lang", "fr"}).out, changed && !Contains("which marks"));
    CHECK_THAT(exported(project, "todo.po", "fr", {"--todo"}),
               Contains("#, fuzzy") && Contains("msgid \"Red has won\"") && !Contains("msgstr \"Noir\""));
    project.replace(english_game, "Red has won", "Red wins");
    project.must_run({"update"});
    CHECK_THAT(project.read(french_game), !Contains("en: Red"));
}

TEST_CASE("words are counted without tags, in the language that the translator reads") {
    const SmallProject project;
    project.must_run({"lang", "add", "fr"});
    project.write("strings/fr/language.yaml", project.read("strings/fr/language.yaml") + "translated-from: en\n");
    project.write(french_game, "紅方勝: Rouge\n黑方勝: {text: Noir, was: 黑勝}\n");
    project.replace("strings/en/story.yaml", "crossed</em>!", "crossed</em>!<br/>{n, plural, one {a} other {b {n}}}");
    // Your turn, Start, Begin, I crossed a b, horse.
    CHECK_THAT(project.must_run({"export", "--lang", "fr", "t.po"}),
               Contains("Words in en: 9 new, 2 to review, 2 done."));
    CHECK_THAT(project.must_run({"export", "--lang", "fr", "--todo", "t.po"}),
               Contains("6 texts") && Contains("9 new, 2 to review, 0 done."));
    CHECK_THAT(project.run({"lang", "list"}).out, Catch::Matches("[^]*\nfr +9 +2 +2  en\n[^]*"));
}

TEST_CASE("the memory offers near matches, also obsolete ones, and never as the translation") {
    const std::string file = GENERATE("t.po", "t.xlf", "t.csv");
    const SmallProject project;
    project.write("strings/source/more.yaml", "- {box: line, text: 輪到我了，請走棋。}\n- {box: line, text: 和棋了}\n");
    project.write("strings/en/obsolete.yaml", "和棋了嗎: A draw?\n");
    const auto before = project.strings();
    CHECK_THAT(exported(project, file, "en", {"--todo"}), Contains("85% alike: 輪到你了，請走棋。 → Your turn."));
    CHECK_THAT(project.read(file), Contains("75% alike: 和棋了嗎 → A draw?") && !Contains("Red wins"));
    imported(project, file);
    CHECK(project.strings() == before);
}

}  // namespace xq::test
