#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "pipeline/base/files.hpp"
#include "pipeline/base/finding_kinds.hpp"
#include "pipeline/base/findings_json.hpp"
#include "pipeline/base/suggest.hpp"
#include "pipeline/base/terminal.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {

TEST_CASE("SARIF doubles a message's braces, and describes each rule") {
    Findings findings;
    findings.error("placeholder", {"a.yaml", 1, 1}, "there is no {0}", "write {piece}");
    findings.error("unknown-box", {"a.yaml", 2, 1}, "there is no box", "");
    const auto run = findings_to_sarif(findings)["runs"][0];
    CHECK(run["results"][0]["message"]["text"] == "there is no {{0}}. Fix: write {{piece}}");
    const auto& rules = run["tool"]["driver"]["rules"];
    CHECK(rules[0]["shortDescription"]["text"] == "A placeholder cannot be read, or differs from the source's.");
    CHECK(rules[1]["shortDescription"]["text"] == "There is no box of this name.");
}

TEST_CASE("every kind of finding that the pipeline names has its meaning in finding_kinds.cpp") {
    const std::regex call(R"re(\b(?:error|warning|warn)\(\s*"([a-z-]+)",)re");
    Findings ignored;
    std::set<std::string> kinds;
    for (const auto& file : read_folder(source_dir(), "pipeline", {".cpp"}, ignored)) {
        for (const char* name : {"error(", "warning(", "warn("}) {
            for (auto at = file.bytes.find(name); at != std::string::npos; at = file.bytes.find(name, at + 1)) {
                if (std::cmatch match;
                    std::regex_search(&file.bytes[at], match, call, std::regex_constants::match_continuous)) {
                    kinds.insert(match[1]);
                }
            }
        }
    }
    CHECK(kinds.size() > 40);
    std::erase_if(kinds, [](const std::string& kind) { return meaning_of_kind(kind).has_value(); });
    CAPTURE(kinds);
    CHECK(kinds.empty());
}

TEST_CASE("a sentence's fault is printed once, however many strings share it") {
    Findings findings;
    for (const int string : {4, 9, 12}) {
        findings.error("markup", {"a.yaml", 2}, "there is no tag", "").string_id = string;
    }
    findings.error("markup", {"a.yaml", 3}, "there is no tag", "");
    CHECK(format_for_terminal(findings, {}, {}) ==
          "a.yaml:2: error: there is no tag [markup]\n  (the same in 3 places)\n"
          "a.yaml:3: error: there is no tag [markup]\n");
}

TEST_CASE("places sort by their files' names, whichever was met first") {
    const Location later{"strings/z-first-met.yaml", 1};
    const Location earlier{std::string("strings/a-met-next.yaml"), 2};
    CHECK(earlier < later);
    CHECK(Location{} < earlier);
    CHECK(Location{"", 0} == Location{});
    CHECK(later == Location{std::string("strings/z-first-") + "met.yaml", 1});
}

TEST_CASE("an empty name is never offered as a choice") {
    CHECK(suggest("somewhere", {""}) == suggest("somewhere", {}));
    CHECK(suggest("somewhere", {"", "title"}) == "use one of: title");
    CHECK(suggest("x", {"", "title"}) == "use one of: title");
}

}  // namespace xq::test
