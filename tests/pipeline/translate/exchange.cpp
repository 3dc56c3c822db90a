#include <catch2/catch.hpp>

#include "tests/pipeline/translate/small_project.hpp"

namespace xq::test {
namespace {

using Catch::Contains;

constexpr const char* english_game = "strings/en/game.yaml";

std::string exported(const SmallProject& project, const std::string& file, const std::string& tag = "en") {
    project.must_run({"export", "--lang", tag, file});
    return project.read(file);
}

ProcessResult import_text(const SmallProject& project, const std::string& file, const std::string& bytes) {
    project.write(file, bytes);
    return project.run({"import", "--lang", "en", file});
}

void add_awkward_entries(const SmallProject& project) {
    project.write("strings/source/odd.yaml", R"(- {box: line, text: "=一"}
- {box: line, text: 二, note: "Two\nlines, \"quoted\" <&>"}
- {box: line, text: "三\n三"}
- {box: line, text: 四}
- {box: line, text: 五}
- {box: line, text: 六}
)");
    project.write("strings/en/odd.yaml", R"yaml("=一": "=SUM(A1)"
二: "- a, \"b\"; c\\d\te &lt;"
"三\n三": "+1\n@two"
四: "'=four"
五: {text: 1/2, was: 伍}
六: '"six'
)yaml");
}

}  // namespace

TEST_CASE("a round trip changes nothing, and carries everything into an empty language") {
    const std::string file = GENERATE("t.po", "t.xlf", "t.csv");
    const SmallProject project;
    add_awkward_entries(project);
    project.replace(english_game, "Red wins", R"(" Red wins ")");
    const auto before = project.strings();
    CHECK_THAT(import_text(project, file, exported(project, file)).out,
               Contains("0 added, 0 changed, 15 unchanged, 0 not"));
    CHECK(project.strings() == before);

    project.replace(english_game, R"(" Red wins ")", "Red wins");
    const auto whole = exported(project, file);
    for (const char* name : {"game", "story", "odd"}) {
        std::filesystem::remove(project.root() / "strings/en" / (name + std::string(".yaml")));
    }
    CHECK_THAT(import_text(project, file, whole).out, Contains("15 added"));
    // XLIFF keeps the mark for review, but has no field for the earlier sentence.
    CHECK(exported(project, file) == replaced(whole, "\nThe source was: 伍", ""));
}

TEST_CASE("each format carries the box, the speaker, the note and the English, in the source's order") {
    const SmallProject project;
    project.must_run({"lang", "add", "fr"});
    const auto text = exported(project, GENERATE("t.po", "t.xlf", "t.csv"), "fr");
    CHECK_THAT(text,
               Contains("line, 200x57 px") && Contains("red-general") && Contains("Red has won.") && Contains("Begin"));
    CHECK(text.find("Black wins") < text.find("Your turn."));
    CHECK(text.find("Your turn.") < text.find("crossed"));
}

TEST_CASE("the PO file passes msgfmt -c") {
    if (!find_program("msgfmt")) {
        report_skip("gettext is not installed");
        return;
    }
    const SmallProject project;
    add_awkward_entries(project);
    CHECK_THAT(exported(project, "t.po"),
               Contains("#, fuzzy\n#| msgid \"伍\"\nmsgid \"五\"") && Contains("msgctxt \"title\""));
    const auto result = run_process({"msgfmt", "-c", "-o", "t.mo", "t.po"}, project.root());
    CHECK(result.status == 0);
    CHECK(result.err.empty());
}

TEST_CASE("no cell of the CSV file is a formula or a date to a spreadsheet") {
    const SmallProject project;
    add_awkward_entries(project);
    CHECK_THAT(exported(project, "t.csv"), Catch::StartsWith("\xEF\xBB\xBF") && Contains("\r\n'=一,,'=SUM(A1),") &&
                                               Contains(",\"'- a,") && Contains(",\"'+1\n") && Contains(",'1/2,"));
}

TEST_CASE("taking the flag off in any format is the review") {
    const auto [file, flag, cleared] =
        GENERATE(table<std::string, std::string, std::string>({{"t.po", "#, fuzzy\n", ""},
                                                               {"t.xlf", "needs-review-translation", "translated"},
                                                               {"t.csv", "needs-review", ""}}));
    const SmallProject project;
    const auto reviewed = project.strings();
    project.replace(english_game, ": Red wins", ":\n  text: Red wins\n  was: 紅勝");
    CHECK_THAT(import_text(project, file, replaced(exported(project, file), flag, cleared)).out,
               Contains("1 reviewed"));
    CHECK(project.strings() == reviewed);
}

TEST_CASE("files are read as people save them") {
    const std::string plain = "source,translation\n紅方勝,\"Gagné, rouge\"\n黑方勝,\n";
    const std::string po =
        "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-16\\n\"\n\nmsgid \"紅方勝\"\n"
        "msgstr \"Gagné, \"\n\"rouge\"\n\nmsgid \"黑方勝\"\nmsgstr \"\"\n\n#~ msgid \"舊\"\n#~ msgstr \"old\"\n";
    const std::vector<std::pair<std::string, std::string>> files = {
        {"t.CSV", "\xEF\xBB\xBF" + replaced(plain, "\n", "\r\n")},
        {"t.csv", "sep=;\nSource;Translation\n紅方勝;Gagné, rouge\n;\n黑方勝; \n"},
        {"t.txt", as_utf16("source\ttranslation\r\n紅方勝\tGagné, rouge\r\n")},
        {"t.csv",
         "\"My \"best\" work,,\n\n Translation ,Mine,SOURCE \n\n \"Gagne\u0301, rouge\" ,x,\u3000紅方勝\u00A0\n,,\n"},
        {"t.csv", "zh-Hant,en\n紅方勝,\"Gagné, rouge\"\nzh-Hant,en\n紅方勝,\"Gagné, rouge\""},
        {"t.po", as_utf16(replaced(po, "\n", "\r\n"))},
        {"t.xliff",
         "<x:xliff xmlns:x='urn'><x:file><x:body><x:group><x:trans-unit id='a'><x:source>紅方勝</x:source>\n"
         "<x:target>\n <x:mrk>Gagn&#233;,</x:mrk> "
         "<![CDATA[rouge]]>\n</x:target></x:trans-unit></x:group></x:body></x:file></x:xliff>"}};
    const SmallProject project;
    const auto before = project.read(english_game);
    for (const auto& [file, bytes] : files) {
        INFO(bytes);
        CHECK_THAT(import_text(project, file, bytes).out, Contains("0 added, 1 changed") && Contains("0 not matched"));
        CHECK(project.read(english_game) == replaced(before, "Red wins", "Gagné, rouge"));
        project.write(english_game, before);
    }
}

TEST_CASE("a damaged or ambiguous file imports nothing, and the message names the cause") {
    const std::string good = "source,translation\n黑方勝,Noir\n";
    const std::string good_po = "msgid \"黑方勝\"\nmsgstr \"Noir\"\n\n";
    const std::vector<std::array<std::string, 3>> files = {
        {"t.csv", good + "???,Rouge\n", "t.csv:3: error: the Chinese was turned into ?"},
        {"t.csv", "source,translation\n???,Gagn\xE9\n", "the Chinese was turned into ?"},
        {"t.csv", "source,translation\né»‘æ–¹å‹,Noir\n", "the Chinese was turned into"},
        {"t.csv", "source,translation\n\xB6\xC2\xA4\xE8\xB3\xD3,Noir\n", "not UTF-8"},
        {"t.csv", good + "黑方勝,Nuit\n", R"("Nuit" here and as "Noir" at line 2)"},
        {"t.csv", good + "紅方勝,Rouge, enfin\n", "3 cells, but the header has 2"},
        {"t.csv", good + "紅方勝,\"Rouge\n", "quote in this row is not closed"},
        {"t.csv", good + "紅方勝,#NAME?\n", "for a formula"},
        {"t.csv", "source,translation,Target\n黑方勝,a,b\n", "ambiguous"},
        {"t.csv", "黑方勝,Noir\n", "no header row"},
        {"t.csv", "ï»¿source,translation\né»‘æ–¹å‹,Noir\n", "opened in the wrong encoding"},
        {"t.csv", "PK\x03\x04", "CSV UTF-8"},
        {"t.po", good_po + "msgid \"紅方勝\"\nmsgstr \"Rouge\n", "not valid PO"},
        {"t.po", good_po + good_po, "duplicate message"},
        {"t.po", "msgid \"\"\nmsgstr \"Language: de\\n\"\n\n" + good_po, "its language is de, not en"},
        {"t.xlf", "<xliff>\n<file>\n</xliff>", "t.xlf:3: error: this is not valid XML"},
        {"t.xlf", "<xliff version='2.0'/>", "not XLIFF 1.2"}};
    const SmallProject project;
    const auto before = project.strings();
    for (const auto& [file, bytes, cause] : files) {
        const auto result = import_text(project, file, bytes);
        CHECK_THAT(result.out, Contains(cause));
        CHECK(result.status == 1);
        CHECK(project.strings() == before);
    }
}

TEST_CASE("import says what it changed, what it could not match, and what the new texts break") {
    const SmallProject project;
    const auto result = import_text(project, "t.csv",
                                    "source,context,translation\n開始,Story,Once\n輪到你了!請走棋。,,Go\n開始,hall,X\n"
                                    "紅方勝,speaker=red-horse,Neigh\n黑方勝,,{nobody} wins\n");
    CHECK(result.status == 0);
    CHECK_THAT(result.out, Contains("1 added, 2 changed, 0 unchanged, 2 not matched") &&
                               Contains("\"Begin\" → \"Once\"") &&
                               Contains("if it translates \"輪到你了，請走棋。\"") && Contains("[placeholder]"));
    CHECK_THAT(project.read(english_game),
               Contains("{title: Start, story: Once}") && Contains("Your turn.") && Contains("red-horse: Neigh"));
}

}  // namespace xq::test
