#include <catch2/catch.hpp>
#include <random>

#include "pipeline/base/documents.hpp"
#include "pipeline/base/fields.hpp"
#include "pipeline/base/unicode.hpp"

using namespace xq;
using Catch::Contains;

namespace {

struct Reading {
    std::vector<std::string> texts;
    std::vector<Finding> findings;
};

// Reads a map of texts, as a translation file is read.
Reading read_texts(const std::string& bytes) {
    Findings findings;
    Reading reading;
    if (const auto root = yaml::parse({"t.yaml", bytes}, findings)) {
        for (const auto& entry : yaml::as_map(*root, findings)) {
            reading.texts.push_back(yaml::as_text(entry.value, findings));
        }
    }
    findings.sort();
    reading.findings = findings.list();
    return reading;
}

std::string as_utf16(const std::string& utf8, bool big_endian) {
    std::string bytes;
    for (const char32_t unit : to_utf32(utf8)) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

std::string repeated(const std::string& text, int count) {
    std::string result;
    for (int i = 0; i < count; ++i) {
        result += text;
    }
    return result;
}

}  // namespace

TEST_CASE("words that YAML knows are text like any other") {
    const auto reading = read_texts("a: No\nb: null\nc: 1.10\nd: ~\ne:\nnull: Null\ng: 0x10\n");
    CHECK(reading.texts == std::vector<std::string>{"No", "null", "1.10", "~", "", "Null", "0x10"});
    CHECK(reading.findings.empty());
}

TEST_CASE("a byte-order mark, CRLF and UTF-16 read the same as plain UTF-8") {
    const std::string plain = "開始: Start\n再見: |\n  Bye\n  now\n";
    const auto bytes = GENERATE_COPY("\uFEFF" + plain, std::string("開始: Start\r\n再見: |\r\n  Bye\r\n  now\r\n"),
                                     as_utf16("\uFEFF" + plain, false), as_utf16("\uFEFF" + plain, true));
    const auto reading = read_texts(bytes);
    CHECK(reading.texts == std::vector<std::string>{"Start", "Bye\nnow\n"});
    CHECK(reading.findings.empty());
}

TEST_CASE("UTF-16 without its mark, or cut in the middle of a character, is told how to be saved") {
    const auto marked = as_utf16("\uFEFFa: 開始\n", false);
    const auto bytes = GENERATE_COPY(marked.substr(2), marked.substr(0, marked.size() - 1));
    const auto findings = read_texts(bytes).findings;
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].kind == "encoding");
    CHECK_THAT(findings[0].fix, Contains("UTF-8"));
}

TEST_CASE("Big5, GBK and Shift-JIS are named as an encoding problem, at their line") {
    const std::string key = GENERATE("\xB6\x7D\xA9\x6C", "\xBF\xAA\xCA\xBC", "\x8A\x4A\x8E\x6E");
    const auto findings = read_texts("a: b\n" + key + ": Start\n").findings;
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].kind == "encoding");
    CHECK(findings[0].where.line == 2);
    CHECK_THAT(findings[0].fix, Contains("UTF-8"));
}

TEST_CASE("text that YAML would change is never misread in silence") {
    const std::string text =
        GENERATE("Rule #3", "#1 fan", "Press # to go", "Note: this", "{piece}", "{piece} moves", "[A] button",
                 "\"Hi\" she said", "\"never closed", "& more", "&amp and", "!Hola", "*sigh*", "- so", "@home");
    CAPTURE(text);
    const auto findings = read_texts("first: fine\n鍵: " + text + "\nlast: fine\n").findings;
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].kind == "syntax");
    CHECK(findings[0].where.line == 2);
    CHECK_THAT(findings[0].fix, Contains("quote"));
}

TEST_CASE("a bare placeholder among fields in braces is not told to quote the fields too") {
    const std::string line = GENERATE("鍵: {text: Take {piece}, short: Take}", "鍵: { text: {piece} moves }",
                                      "- {box: banner, text: 吃{piece}}", "- {text: \"吃\", note: [a] b}");
    CAPTURE(line);
    const auto findings = read_texts(line + "\n").findings;
    REQUIRE(findings.size() == 1);
    CHECK_THAT(findings[0].fix, Contains("quotes round each field's text"));
}

TEST_CASE("a no-break space after a key's colon is named") {
    const auto findings = read_texts("first: fine\n鍵:\u00A0text\nlast: fine\n").findings;
    REQUIRE(findings.size() == 1);
    CHECK_THAT(findings[0].message, Contains("no-break space"));
}

TEST_CASE("a comment set off by two spaces is a comment") {
    const auto reading = read_texts("a: Start  # the title's button\nb: \"Rule #3\" # quoted\nc:  # to do\n");
    CHECK(reading.texts == std::vector<std::string>{"Start", "Rule #3", ""});
    CHECK(reading.findings.empty());
}

TEST_CASE("every broken entry and duplicate key of a file is reported in one run") {
    const auto findings = read_texts("a: x: y\nb: fine\nc: {p} q\nb: again\n沒有冒號：text\n").findings;
    std::vector<std::string> seen;
    seen.reserve(findings.size());
    for (const auto& finding : findings) {
        seen.push_back(finding.kind + " " + std::to_string(finding.where.line));
    }
    CHECK(seen == std::vector<std::string>{"syntax 1", "syntax 3", "duplicate-key 4", "syntax 5"});
}

TEST_CASE("keys that differ only in composition are duplicates, and text is NFC") {
    const auto reading = read_texts("\u00E9: Vie\u0323\u0302t\ne\u0301: x\n");
    CHECK(reading.texts == std::vector<std::string>{"Việt"});
    REQUIRE(reading.findings.size() == 1);
    CHECK(reading.findings[0].kind == "duplicate-key");
}

TEST_CASE("folding puts no space between two lines of Chinese") {
    CHECK(read_texts("a: >-\n  你好，\n  小兵 小卒\nb: >-\n  two\n  words\nc: 안녕\n  친구\n").texts ==
          std::vector<std::string>{"你好，小兵 小卒", "two words", "안녕 친구"});
}

TEST_CASE("columns count characters, not bytes") {
    Findings findings;
    CHECK(yaml::parse({"t.yaml", "# c\n悔棋: Undo\n"}, findings)->entries[0].value.where == Location{"t.yaml", 2, 5});
}

TEST_CASE("nesting and aliases are refused past their limits") {
    std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
    for (int i = 1; i < 12; ++i) {
        bomb += "a" + std::to_string(i) + ": &a" + std::to_string(i) + " [" +
                repeated("*a" + std::to_string(i - 1) + ", ", 8) + "x]\n";
    }
    const auto bytes = GENERATE_COPY(as<std::string>(), bomb, "a: " + repeated("[", 40) + repeated("]", 40),
                                     "a: " + repeated("[", 500'000));
    const auto findings = read_texts(bytes).findings;
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].kind == "limit");
    CHECK(read_texts("a: &same Hello\nb: *same\n").texts == std::vector<std::string>{"Hello", "Hello"});
}

TEST_CASE("an unknown field gets the nearest known one") {
    Findings findings;
    const auto root = yaml::parse({"t.yaml", "speeker: x\n"}, findings);
    const yaml::Fields fields(*root, {"text", "speaker"}, findings);
    REQUIRE(findings.list().size() == 1);
    CHECK_THAT(findings.list()[0].fix, Contains("\"speaker\""));
}

TEST_CASE("any jumble of YAML's signs gives a tree or an error within the file") {
    const std::vector<std::string> pieces = {"a", "馬", ": ", ":",  " ",     "\n", "\n  ", "- ",  "#",  " #",
                                             "{", "}",  "[",  "]",  ",",     "\"", "'",    "&x ", "*x", "!",
                                             "|", ">",  "?",  "\t", "---\n", "~",  "null", "\\",  "%"};
    std::mt19937 random(2);
    for (int round = 0; round < 4000; ++round) {
        std::string bytes;
        for (auto length = random() % 14; length > 0; --length) {
            bytes += pieces[random() % pieces.size()];
        }
        CAPTURE(bytes);
        Findings findings;
        REQUIRE((yaml::parse({"t.yaml", bytes}, findings).has_value() || findings.has_errors()));
        for (const auto& finding : findings.list()) {
            REQUIRE(finding.where.line >= 1);
            REQUIRE(finding.where.line <= 1 + std::ranges::count(bytes, '\n'));
        }
    }
}

TEST_CASE("a cached tree keeps its values and places under another name") {
    const TempDir folder;
    Cache cache(folder.path());
    const std::string bytes = "a:\n  - [x]\n  - 馬 #3\n";
    CHECK(yaml::parse_all({{"one.yaml", bytes}}, cache)[0].root);
    const auto documents = yaml::parse_all({{"two.yaml", bytes}}, cache);
    const auto& items = documents[0].root->find("a")->items;
    CHECK(items[0].in_braces);
    CHECK(items[1].text == "馬");
    CHECK(items[1].cut_text == " #3");
    CHECK(items[1].where == Location{"two.yaml", 3, 5});
}

TEST_CASE("PyYAML's escapes for a no-break space and a next line give those characters") {
    const auto reading = read_texts("a: \"a\\_b\"\nb: \"é\\_\\_馬\\N\"\nc: \"\\\\_\"\nd: \"馬\\_\n  馬\"\n");
    CHECK(reading.texts == std::vector<std::string>{"a\u00A0b", "é\u00A0\u00A0馬\u0085", "\\_", "馬\u00A0 馬"});
    CHECK(reading.findings.empty());
}

TEST_CASE("git's conflict marks are an error at their line, even within quotes") {
    const std::string marks = "<<<<<<< HEAD\n  one\n=======\n  two\n>>>>>>> theirs\n";
    const auto reading = read_texts(
        GENERATE_COPY(as<std::string>(), "a: b\n" + marks, "a: \"b\n" + marks + "  \"\n", "a: b\n=======\n"));
    REQUIRE(reading.findings.size() == 1);
    CHECK(reading.findings[0].where.line == 2);
    CHECK_THAT(reading.findings[0].message, Contains("merge conflict"));
}

TEST_CASE("millions of values are refused unread, and a heap of marks is not put in order") {
    const auto reading = read_texts(GENERATE(repeated("-\n", 4'000'000), "[" + repeated("a,", 4'000'000) + "]"));
    REQUIRE(reading.findings.size() == 1);
    CHECK(reading.findings[0].kind == "limit");
    const auto heap = "a" + repeated("\u0301\u0316", 100'000);
    CHECK((to_nfc(heap) == heap));
    CHECK(to_nfc(repeated("e\u0301", 200)) == repeated("é", 200));
}
