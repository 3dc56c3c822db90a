#include <catch2/catch.hpp>
#include <random>
#include <utility>

#include "pipeline/translate/edit/emit.hpp"
#include "pipeline/translate/edit/source_editor.hpp"
#include "pipeline/translate/edit/translation_file.hpp"
#include "tests/pipeline/translate/small_project.hpp"

namespace xq::edit {
namespace {

using test::replaced;

const std::string hand_written = R"(# Heading

甲: plain
乙:   'single'   # why
"丙": "double"

# About 丁
丁: >
  folded
  lines
戊:
    text: five
    # inside
    contexts: {title: a,  story: "b, c"}
    allow: [glossary]
己:
庚: {text: seven, forms: {plural: sevens}}
# The end
)";

std::string awkward_text(std::mt19937& random) {
    static const std::vector<std::string> parts = {
        " ",  ":",  ": ", " #", "#",   "'",   "\"",   "\\", "\n",     "\t",     "\r",     "{",      "}",    "[",
        "]",  ",",  "-",  "- ", "? ",  "&",   "*",    "!",  "|",      ">",      "%",      "@",      "`",    "~",
        "no", "馬", "a",  "é",  "---", "...", "null", "😀",  "\u0085", "\u00A0", "\u2028", "\uFEFF", "\x01", "\x7F"};
    std::string text;
    for (auto count = 1 + random() % 5; count > 0; --count) {
        text += parts[random() % parts.size()];
    }
    return text;
}

std::string after_setting(const std::string& source, const Field& field, const std::string& text) {
    TranslationFile file({"f", hand_written});
    file.set(source, field, text);
    return file.bytes();
}

}  // namespace

TEST_CASE("any text is quoted so that it reads back the same, as a key, a value and within braces") {
    std::mt19937 random(1);
    for (int i = 0; i < 3000; ++i) {
        const auto text = awkward_text(random);
        const auto written = quote(text) + ": " + quote(text) + "\nk: {" + quote(text, true) + ": " +
                             quote_like("'", text, true) + "}\n";
        INFO(written);
        const auto root = parse_clean(written);
        REQUIRE(root);
        const auto& braced = root->entries.at(1).value.entries.at(0);
        for (const auto* node : {&root->entries[0].key, &root->entries[0].value, &braced.key, &braced.value}) {
            REQUIRE(node->text == text);
            REQUIRE(node->cut_text.empty());
        }
    }
}

TEST_CASE("setting a wording changes only its own bytes, and keeps its quotes") {
    const auto with = [](const char* old, const char* text) { return replaced(hand_written, old, text); };
    CHECK(after_setting("甲", {"text"}, "a: b") == with("plain", R"("a: b")"));
    CHECK(after_setting("乙", {"text"}, "it's") == with("'single'", "'it''s'"));
    CHECK(after_setting("丙", {"text"}, "x") == with("double", "x"));
    CHECK(after_setting("丁", {"text"}, "x") == with(">\n  folded\n  lines", "x"));
    CHECK(after_setting("戊", {"contexts", "title"}, "x, y") == with("title: a", R"(title: "x, y")"));
    CHECK(after_setting("戊", {"contexts", "hall"}, "x") == with(R"("b, c")", R"("b, c", hall: x)"));
    CHECK(after_setting("戊", {"speakers", "red-horse"}, "x") ==
          with("[glossary]", "[glossary]\n    speakers:\n      red-horse: x"));
    CHECK(after_setting("己", {"text"}, "x") == with("己:", "己: x"));
    CHECK(after_setting("庚", {"forms", "plural"}, "x") == with("sevens", "x"));
    CHECK(after_setting("乙", {"was"}, "舊") == with("   'single'   # why", "\n  text:   'single'   # why\n  was: 舊"));
}

TEST_CASE("setting and clearing `was` gives the same bytes back, in every encoding") {
    const auto crlf = replaced(hand_written, "\n", "\r\n");
    const std::vector<std::string> encodings = {hand_written,
                                                "\xEF\xBB\xBF" + crlf,
                                                test::as_utf16(crlf),
                                                test::as_utf16(hand_written, true),
                                                replaced(hand_written, "plain\n", "plain\r\n"),
                                                replaced(hand_written, "\n", "\r"),
                                                replaced(hand_written, "\n# The end\n", "")};
    const auto bytes = GENERATE_COPY(from_range(encodings));
    for (const char* source : {"甲", "乙", "丙", "戊", "己", "庚"}) {
        TranslationFile file({"f", bytes});
        file.set(source, {"was"}, "舊");
        TranslationFile marked({"f", file.bytes()});
        CHECK(marked.get(source, {"was"}) == "舊");
        marked.clear(source, {"was"});
        CHECK(marked.bytes() == bytes);
    }
}

TEST_CASE("random edits always read back, and lose no comment") {
    std::mt19937 random(2);
    const std::vector<Field> fields = {
        {"text"}, {"was"}, {"contexts", "title"}, {"contexts", "x"}, {"forms", "plural"}};
    for (int round = 0; round < 60; ++round) {
        auto bytes = hand_written;
        for (int step = 0; step < 15; ++step) {
            TranslationFile file({"f", bytes});
            const auto sources = file.sources();
            auto source = sources[random() % sources.size()];
            const auto& field = fields[random() % fields.size()];
            const auto text = awkward_text(random);
            const auto fresh = text + std::to_string(step) + std::string(random() % 20 == 0 ? 1100 : 0, 'x');
            INFO(bytes << "editing " << source << " with " << text);
            if (const auto choice = random() % 5; choice == 0) {
                file.rename(std::exchange(source, fresh), fresh);
            } else if (choice == 1) {
                file.add(fresh, text, std::exchange(source, fresh));
            } else if (choice == 2) {
                file.insert(file.take(source), "");
            }
            file.clear(source, fields[1 + random() % (fields.size() - 1)]);
            file.set(source, field, text);
            bytes = file.bytes();
            REQUIRE(TranslationFile({"f", bytes}).get(source, field) == text);
        }
        for (const char* comment : {"# Heading", "# why", "# About 丁", "# inside", "# The end"}) {
            REQUIRE_THAT(bytes, Catch::Contains(comment));
        }
    }
}

TEST_CASE("an entry takes its own comment along, but not one that heads several") {
    TranslationFile file({"f", "# Top\n\n# Section\n甲: a\n乙: b\n\n# Own\n丙: c\n\n丁: d\n"});
    CHECK(file.take("甲").lead.empty());
    CHECK(file.take("丙").lead == "# Own\n");
    CHECK(file.bytes() == "# Top\n\n# Section\n乙: b\n\n丁: d\n");
}

TEST_CASE("an edit that would change another entry is refused") {
    TranslationFile file({"f", "甲: &same a\n乙: *same\n"});
    file.set("甲", {"text"}, "b");
    CHECK_THROWS_AS(file.bytes(), Refused);
    CHECK_THROWS_AS(TranslationFile({"f", "甲: a\n甲: b\n"}), Refused);
}

TEST_CASE("a source text is replaced where it stands") {
    const Files files = {{"f", "- text: 甲\n  note: n\n- items:\n    - 乙\n    - {text: 丙, id: c}\n"}};
    CHECK(set_text_at(files, {"f", 1, 9}, "{x}").after == replaced(files[0].bytes, "甲", R"("{x}")"));
    CHECK(set_text_at(files, {"f", 4, 7}, "丁").after == replaced(files[0].bytes, "乙", "丁"));
    CHECK(set_text_at(files, {"f", 5, 14}, "a, b").after == replaced(files[0].bytes, "丙", R"("a, b")"));
    CHECK_THROWS_AS(set_text_at(files, {"f", 9, 9}, "丁"), Refused);
}

TEST_CASE("files are saved all or not at all") {
    const xq::TempDir project;
    write_file(project.path() / "strings/a", "old");
    write_file(project.path() / "strings/b", "theirs");
    const Change first{"strings/a", "old", "newer"};
    CHECK_THROWS_AS(save(project.path(), {first, {"strings/b", "old", "newer"}}), Refused);
    CHECK_THROWS_AS(save(project.path(), {first, {"strings/b", std::nullopt, "newer"}}), Refused);
    CHECK_THROWS_AS(save(project.path(), {first, {"strings/b/below-a-file", std::nullopt, "new"}}), CannotRun);
    CHECK(read_file(project.path() / "strings/a") == "old");
    CHECK(read_file(project.path() / "strings/b") == "theirs");
    save(project.path(), {first});
    CHECK(read_file(project.path() / "strings/a") == "newer");
}

}  // namespace xq::edit
