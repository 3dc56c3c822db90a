// The formats: what goes out, and what is read as people save it.
#include <catch2/catch.hpp>

#include "pipeline/translate/exchange/table.hpp"
#include "tests/pipeline/translate/exchange_support.hpp"

namespace xq::test {

using Catch::Contains;

TEST_CASE("a round trip changes nothing, and carries everything into an empty language") {
    const std::string file = GENERATE("t.po", "t.xlf", "t.csv", "t.xlsx");
    const SmallProject project;
    add_awkward_entries(project);
    project.replace(english_game, "Red wins", R"(" Red wins ")");
    const auto before = project.strings();
    CHECK_THAT(import_text(project, file, exported(project, file)).out,
               Contains("0 added, 0 changed, 18 unchanged, 0 not"));
    CHECK(project.strings() == before);

    project.replace(english_game, R"(" Red wins ")", "Red wins");
    const auto whole = exported(project, file);
    for (const char* name : {"game", "story", "odd"}) {
        std::filesystem::remove(project.root() / "strings/en" / (name + std::string(".yaml")));
    }
    CHECK_THAT(import_text(project, file, whole).out, Contains("18 added"));
    CHECK(exported(project, file) == whole);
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

TEST_CASE("no cell of the CSV file is a formula or a date to a spreadsheet") {
    const SmallProject project;
    add_awkward_entries(project);
    CHECK_THAT(exported(project, "t.csv"), Catch::StartsWith("\xEF\xBB\xBF") && Contains("\r\n'=一,,'=SUM(A1),") &&
                                               Contains(",\"'- a,") && Contains(",\"'+1\n") && Contains(",'1/2,"));
}

TEST_CASE("taking the flag off in any format is the review") {
    const auto [file, flag, cleared] = GENERATE(table<std::string, std::string, std::string>(
        {{"t.po", "#, fuzzy\n", ""}, {"t.xlf", "needs-l10n", "translated"}, {"t.csv", "needs-review", ""}}));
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
        {"t.csv", "source,translation,size\n紅方勝,\"Gagné, rouge\",5\" wide\n"},
        {"t.po", as_utf16(replaced(po, "\n", "\r\n"))},
        {"t.xliff",
         "<x:xliff xmlns:x='urn'><x:file><x:body><x:group><x:trans-unit id='a'><x:source>紅方勝</x:source>\n"
         "<x:target>\n <x:mrk>Gagn&#233;,</x:mrk>\n\t "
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
        {"t.csv", good + "???,Rouge\n", "t.csv:3: error: letters were turned into ?"},
        {"t.csv", "source,translation\n???,Gagn\xE9\n", "CSV UTF-8"},
        {"t.csv", "source,translation\né»‘æ–¹å‹,Noir\n", "letters were turned into"},
        {"t.csv", "source,translation\n\xB6\xC2\xA4\xE8\xB3\xD3,Noir\n", "not UTF-8"},
        {"t.csv", good + "黑方勝,Nuit\n", R"("Nuit" here and as "Noir" at line 2)"},
        {"t.csv", good + "紅方勝,Rouge, enfin\n", "3 cells, but the header has 2"},
        {"t.csv", good + "紅方勝,\"Rouge\n", "quote in this row is not closed"},
        {"t.csv", good + "紅方勝,#NAME?\n", "for a formula"},
        {"t.csv", "source,translation,Target\n黑方勝,a,b\n", "ambiguous"},
        {"t.csv", "source,en,translation\n黑方勝,a,b\n", "ambiguous"},
        {"t.csv", good + "紅方勝,#ИМЯ?\n", "for a formula"},
        {"t.csv", good + "紅方勝,Gagn\uFFFD\n", "t.csv:3: error: this translation has U+FFFD"},
        {"t.po", good_po + "msgid \"紅方勝\"\nmsgstr \"\uFFFD\"\n", "t.po:4: error: this translation has U+FFFD"},
        {"t.csv", good + "紅方勝," + std::string(40'000, 'a'), "t.csv:3: error: a text here has 40000 bytes"},
        {"t.csv", good + "紅方勝," + std::string(max_file_bytes, 'a'), "past the limit of 8 MiB"},
        {"t.xlsx", good, "not an .xlsx workbook"},
        {"t.po", "msgid \"\"\nmsgstr \"Language: de@formal\\n\"\n\n" + good_po, "its language is de@formal"},
        {"t.po", "msgid \"\"\nmsgstr \"Language: de_DE.UTF-8\\n\"\n\n" + good_po, "its language is de_DE"},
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
    CHECK_THAT(project.read("strings/en/obsolete.yaml"),
               Contains("Begin") && Contains("Black wins") && Contains("\"Go\"") && Contains("\"X\""));
}

TEST_CASE("a spreadsheet's error values are known in any language") {
    for (const char* error : {"#NAME?", "#NOM?", "#ИМЯ?", "#¿NOMBRE?", "#¡VALOR!", "#DIV/0!", "#ДЕЛ/0!", "#N/A", "#NV",
                              "#Н/Д", "#名前?", "#JMÉNO?", "#NENÍ_K_DISPOZICI", "Err:502", "Fehler:509", "Err :520"}) {
        INFO(error);
        CHECK(exchange::is_error_value(error));
    }
    for (const char* text : {"#1", "#1!", "# moves", "#", "#{n}", "#Win!", "#手", "Score:12"}) {
        INFO(text);
        CHECK_FALSE(exchange::is_error_value(text));
    }
}

TEST_CASE("a file of one language is refused by another, in every format") {
    const std::string file = GENERATE("t.po", "t.xlf", "t.csv", "t.xlsx");
    const SmallProject project;
    project.must_run({"lang", "add", "fr"});
    CHECK_THAT(import_text(project, file, exported(project, file), "fr").out, Contains("its language is en, not fr"));
}

TEST_CASE("control characters and a name that is not UTF-8 leave a file that can be read") {
    const std::string file = GENERATE("t.po", "t.xlf", "t.csv", "t.xlsx");
    const SmallProject project;
    project.write("strings/source/caf\xE9.yaml", R"(- {box: line, text: 九, note: "a\x01b\0c\x1Bd"})");
    const auto result = project.run({"export", "--lang", "en", file});
    if (result.status != 0) {
        REQUIRE_THAT(result.out, Contains("[encoding]"));
    }
    std::filesystem::rename(project.root() / "strings/source/caf\xE9.yaml", project.root() / "strings/source/b.yaml");
    for (const auto& bytes : {project.read(file), exported(project, file)}) {
        if (!bytes.empty()) {
            CHECK_THAT(import_text(project, file, bytes).out, Contains("9 unchanged, 0 not matched"));
            CHECK((file == "t.xlsx" || bytes.find("abcd") != std::string::npos));
        }
    }
}

TEST_CASE("PO comments and further plural forms are kept") {
    const SmallProject project;
    const auto out = import_text(project, "t.po",
                                 "# Too long?\nmsgid \"黑方勝\"\nmsgstr \"\"\n\n"
                                 "msgid \"馬\"\nmsgid_plural \"馬\"\nmsgstr[0] \"steed\"\nmsgstr[1] \"steeds\"\n")
                         .out;
    CHECK_THAT(out, Contains("t.po:5: warning: msgstr[1]"));
    CHECK_THAT(exported(project, "t.po"),
               Contains("# Too long?\n") && Contains("# msgstr[1]: steeds\n") && Contains("msgstr \"steed\""));
    CHECK_THAT(exported(project, "t.xlf"), Contains("<note from=\"translator\">Too long?</note>"));
}

TEST_CASE("XLIFF states are read as the tools mean them") {
    // Each tool changes the target of an exported unit, and leaves its approved="yes".
    const auto [target, entry] = GENERATE(table<std::string, std::string>(
        {{R"(<target state="needs-translation">紅方勝</target>)", "紅方勝: Red wins\n"},
         {R"(<target state="new">紅方勝</target>)", "紅方勝: Red wins\n"},
         {R"(<target state="needs-l10n">Red wins</target>)", "  text: Red wins\n  was: 紅方勝\n"},
         {R"(<target state="needs-translation">Red!</target>)", "  text: Red!\n  was: 紅方勝\n"},
         {R"(<target state="needs-review-translation">Red!</target>)", "  text: Red!\n  was: 紅方勝\n"},
         {R"(<target state="new">Red!</target>)", "紅方勝: Red!\n"},
         {"<target xml:space=\"default\">\n    Red\n    has won\n  </target>", "紅方勝: Red has won\n"},
         {"<target> Red\n won</target>", R"(紅方勝: " Red\n won")"}}));
    const SmallProject project;
    import_text(project, "t.xlf",
                replaced(exported(project, "t.xlf"), R"(<target state="translated">Red wins</target>)", target));
    CHECK_THAT(project.read(english_game), Contains(entry));
    const bool goes_out_flagged = exported(project, "t.xlf").find("needs-l10n") != std::string::npos;
    CHECK(goes_out_flagged == (entry.find("was") != std::string::npos));
}

TEST_CASE("XLIFF protects tags and placeholders, and limits only what cannot wrap") {
    const SmallProject project;
    project.write("strings/source/more.yaml", "- {box: language-name, text: \"{n}步\"}\n");
    project.write("strings/en/more.yaml", R"("{n}步": "{n, plural, one {a move} other {{n} moves}}")");
    const auto text = exported(project, "t.xlf");
    CHECK_THAT(text, Contains(R"(<source>我<bpt id="1">&lt;em&gt;</bpt>過河<ept id="1">&lt;/em&gt;</ept>了！)") &&
                         Contains(R"({n, plural, one {a move} other {<ph id="1">{n}</ph> moves}}<)") &&
                         Contains("maxwidth=\"96\"") && !Contains("maxwidth=\"200\"") && !Contains("alt-trans"));
    import_text(
        project, "t.xlf",
        replaced(replaced(text, R"(<ph id="1">{n}</ph> moves)", R"(<x id="1"/> steps)"),
                 R"(I <bpt id="1">&lt;em&gt;</bpt>crossed<ept id="1">&lt;/em&gt;</ept>)", R"(<g id="1">Over</g>)"));
    CHECK_THAT(project.read("strings/en/more.yaml"), Contains("{{n} steps}"));
    CHECK_THAT(project.read("strings/en/story.yaml"), Contains("<em>Over</em>!"));
}

TEST_CASE("a unit's id and mark are those of files already sent out, whatever else changes") {
    const SmallProject project;
    project.write("strings/source/a.yaml", "- {box: line, text: 先}\n");
    // From `printf 紅方勝 | sha256sum`, and the same for the id and for "Red wins".
    CHECK_THAT(exported(project, "t.xlf"),
               Contains(R"(id="uf53171495e38")") && Contains("en/zh-Hant/01d207b0/f5317149/52255daa///"));
}

TEST_CASE("files that release 1.0.0 exported still import") {
    const std::string file = GENERATE("en.po", "en.xlf", "en.csv");
    const auto bytes = read_file(source_dir() / "tests/pipeline/translate/released" / file).value_or("");
    const SmallProject project;
    project.replace(english_game, ": Red wins", ":\n  text: Red wins\n  was: 紅勝");
    const auto before = project.strings();
    CHECK_THAT(import_text(project, file, bytes).out, Contains("0 added, 0 changed, 9 unchanged, 0 not matched."));
    CHECK(project.strings() == before);

    project.replace("strings/source/game.yaml", "請走棋", "請下棋");
    project.must_run({"update"});
    CHECK_THAT(import_text(project, file, replaced(bytes, "Your turn.", "Go on.")).out, Contains("1 changed"));
    CHECK_THAT(project.read(english_game), Contains("請下棋。:\n  text: Go on.\n  was: 輪到你了，請走棋。"));
    CHECK_THAT(project.read("strings/en/obsolete.yaml"), Contains("Your turn."));
}

}  // namespace xq::test
