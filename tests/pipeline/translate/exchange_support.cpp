#include "tests/pipeline/translate/exchange_support.hpp"

#include <catch2/catch.hpp>

#include "pipeline/translate/exchange/formats.hpp"

namespace xq::test {

std::string exported(const SmallProject& project, const std::string& file, const std::string& tag,
                     const std::vector<std::string>& options) {
    std::vector<std::string> arguments = {"export", "--force", "--lang", tag, file};
    arguments.insert(arguments.end(), options.begin(), options.end());
    project.must_run(arguments);
    return project.read(file);
}

std::string imported(const SmallProject& project, const std::string& file, const std::string& tag) {
    return project.must_run({"import", "--lang", tag, file});
}

ProcessResult import_text(const SmallProject& project, const std::string& file, const std::string& bytes,
                          const std::string& tag) {
    project.write(file, bytes);
    return project.run({"import", "--lang", tag, file});
}

exchange::Sheet sheet_in(const SmallProject& project, const std::string& file) {
    Findings findings;
    auto sheet = exchange::read_sheet({file, project.read(file)}, exchange::format_of(file, true),
                                      {"fr", "zh-Hant", "en"}, findings);
    REQUIRE(findings.empty());
    sheet.source_language = "zh-Hant";
    sheet.reference_language = "en";
    return sheet;
}

void edit_sheet(const SmallProject& project, const std::string& file,
                const std::function<void(exchange::Sheet&)>& edit) {
    auto sheet = sheet_in(project, file);
    edit(sheet);
    project.write(file, exchange::write_sheet(sheet, exchange::format_of(file, false)));
}

exchange::Row& row_for(exchange::Sheet& sheet, const std::string& source, const std::string& context) {
    const auto found = std::ranges::find_if(
        sheet.rows, [&](const exchange::Row& row) { return row.source == source && row.context == context; });
    INFO(source);
    REQUIRE(found != sheet.rows.end());
    return *found;
}

void translate(const SmallProject& project, const std::string& file, const std::string& source, const std::string& text,
               const std::string& context) {
    edit_sheet(project, file, [&](exchange::Sheet& sheet) { row_for(sheet, source, context).translation = text; });
}

void add_awkward_entries(const SmallProject& project) {
    project.write("strings/source/odd.yaml", R"(- {box: line, text: "=一"}
- {box: line, text: 二, note: "Two\nlines, \"quoted\" <&>"}
- {box: line, text: "三\n三"}
- {box: line, text: 四}
- {box: line, text: 五}
- {box: line, text: 六}
- {box: line, text: <em>七</em>}
- {term: eight, text: 八}
)");
    project.write("strings/en/odd.yaml", R"yaml("=一": "=SUM(A1)"
二: "- a, \"b\"; c\\d  e &lt; _x0041_"
"三\n三": "+1\n@two"
四: "'=four"
五: {text: 1/2, was: 伍}
六: {text: '"six', comments: {text: "Ask Mei.\nShe knows."}}
<em>七</em>: <em>seven</em>
八: {text: "#EIGHT!", gender: feminine}
)yaml");
}

}  // namespace xq::test
