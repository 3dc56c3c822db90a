#include "pipeline/base/records.hpp"

#include <catch2/catch.hpp>
#include <map>

#include "pipeline/base/files.hpp"

using namespace xq;

using namespace std::string_literals;

TEST_CASE("a record gives back every field of the structs within it") {
    Findings findings;
    findings.add({Severity::warning, "kind", {"strings/en/a.yaml", 3, 7}, "馬\0車"s, "", "en", "source", "shown", 41});
    findings.error("other", {}, "cause", "fix");
    const Files files = {{"a", ""}, {"", "\xFF"}};
    const auto [read_findings, read_files] = from_record<std::pair<Findings, Files>>(to_record(findings, files));
    CHECK(read_findings.list() == findings.list());
    CHECK(read_files == files);
}

TEST_CASE("a record holds a view's text, and not its address") {
    const auto record = to_record(std::vector<std::string_view>{"ab", "", "c"});
    CHECK(record == to_record(std::vector<std::string>{"ab", "", "c"}));
    CHECK(from_record<std::vector<std::string_view>>(record) == std::vector<std::string_view>{"ab", "", "c"});
}

TEST_CASE("records differ where their values do, however the parts divide") {
    CHECK(to_record("ab"s, "c"s) != to_record("a"s, "bc"s));
    CHECK(to_record(std::map<int, bool>{{1, true}}) != to_record(std::map<int, bool>{{1, false}}));
}

// The downloads in a user's cache outlive the program that stored them.
TEST_CASE("a list of texts is stored as its count, and each text behind its length") {
    CHECK(to_record(std::vector<std::string>{"ab"}) == std::string(bytes_of(std::vector{1, 2})) + "ab");
    CHECK(from_record<std::vector<std::string>>("").empty());
}
