// Round trips through programs that translators use.
#include <catch2/catch.hpp>

#include "tests/pipeline/translate/exchange_support.hpp"

namespace xq::test {
namespace {

using Catch::Contains;

bool is_installed(const std::string& tool) {
    if (!find_program(tool)) {
        report_skip(tool + " is not installed");
    }
    return find_program(tool).has_value();
}

std::string run_tool(const SmallProject& project, const std::vector<std::string>& command) {
    const auto result = run_process(command, project.root());
    INFO(result.err);
    REQUIRE(result.status == 0);
    return result.out + result.err;
}

// The tool has changed one text, and meanwhile the project another.
void check_merge(const SmallProject& project, const std::string& file) {
    const auto before = project.strings();
    project.replace(english_game, "Red wins", "Newer");
    CHECK_THAT(imported(project, file),
               Contains("0 added, 1 changed, 16 unchanged, 0 not matched, 1 newer in the project."));
    project.replace(english_game, "Newer", "Red wins");
    project.replace(english_game, "Noir", "Black wins");
    CHECK(project.strings() == before);
}

}  // namespace

TEST_CASE("gettext checks, edits and rewraps the PO file") {
    if (!is_installed("msgfilter")) {
        return;
    }
    const SmallProject project;
    add_awkward_entries(project);
    CHECK_THAT(exported(project, "t.po"),
               Contains("#, fuzzy\n#| msgid \"伍\"\nmsgid \"五\"") && Contains("msgctxt \"title\""));
    CHECK(run_tool(project, {"msgfmt", "-c", "-o", "t.mo", "t.po"}).empty());
    run_tool(project,
             {"msgfilter", "--width=20", "--sort-output", "-i", "t.po", "-o", "back.po", "sed", "s/Black wins/Noir/"});
    check_merge(project, "back.po");

    project.replace(english_game, "Black wins", "Red wins");
    project.must_run({"lang", "add", "fr"});
    exported(project, "fr.po", "fr", {"--from", "en"});
    CHECK(run_tool(project, {"msgfmt", "-c", "-o", "t.mo", "fr.po"}).empty());
}

TEST_CASE("translate-toolkit reads, edits and saves PO and XLIFF") {
    if (!is_installed("pocount")) {
        return;
    }
    const std::string file = GENERATE("t.po", "t.xlf");
    const SmallProject project;
    add_awkward_entries(project);
    exported(project, file);
    const auto seen = run_tool(project, {"/usr/bin/python3", "-c", R"(
import sys
from translate.storage import factory
store = factory.getobject(sys.argv[1])
for unit in store.units:
    print(unit.source, "=", unit.target, "?" if unit.isfuzzy() else "!")
    if unit.target == "Black wins":
        unit.target = "Noir"
store.save()
)",
                                         file});
    CHECK_THAT(seen, Contains("我<em>過河</em>了！ = I <em>crossed</em>! !") && Contains("五 = 1/2 ?"));
    check_merge(project, file);
}

TEST_CASE("LibreOffice opens and saves the spreadsheets") {
    if (!is_installed("soffice")) {
        return;
    }
    const SmallProject project;
    add_awkward_entries(project);
    for (const char* file : {"t.xlsx", "c.csv"}) {
        exported(project, file);
        translate(project, file, "黑方勝", "Noir");
    }
    project.write("typed.csv", "source,translation\n紅方勝,2024-01-02\n黑方勝,=1/0\n馬,12\n");
    const auto convert = [&](const char* type, const std::vector<std::string>& files) {
        std::vector<std::string> command = {
            "soffice",    "-env:UserInstallation=file://" + (project.root() / "office").string(),
            "--headless", "--convert-to",
            type,         "--outdir",
            "saved"};
        command.insert(command.end(), files.begin(), files.end());
        run_tool(project, command);
    };
    convert("xlsx", {"t.xlsx"});
    check_merge(project, "saved/t.xlsx");
    run_tool(project, {"cmake", "-E", "tar", "xf", "t.xlsx"});
    CHECK_THAT(project.read("xl/worksheets/sheet1.xml"), Contains("ySplit=\"1\"") && Contains("state=\"frozen\""));
    convert("csv:Text - txt - csv (StarCalc):59,34,76", {"t.xlsx"});
    check_merge(project, "saved/t.csv");
    convert("xlsx", {"--infilter=CSV:44,34,76", "c.csv", "typed.csv"});
    check_merge(project, "saved/c.xlsx");
    CHECK_THAT(project.run({"import", "--lang", "en", "saved/typed.xlsx"}).out,
               Contains("typed.xlsx:2: error") && Contains("typed.xlsx:3: error") && Contains("2 errors"));

    convert("fods", {"t.xlsx"});
    CHECK_THAT(project.read("saved/t.fods"),
               Contains("table:protected=\"true\"") && Contains("style:cell-protect=\"none\"") &&
                   Contains("fo:wrap-option=\"wrap\"") && Contains("<number:text-content/>"));
}

}  // namespace xq::test
