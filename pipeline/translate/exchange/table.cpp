#include "pipeline/translate/exchange/table.hpp"

#include <fmt/format.h>
#include <unicode/locid.h>
#include <unicode/regex.h>

#include <algorithm>
#include <memory>

#include "pipeline/base/unicode.hpp"

namespace xq::exchange {
namespace {

constexpr std::size_t longest_heading = 200;

// Small letters, without spaces, hyphens or a remark in brackets: "Source Text (zh)" gives "sourcetext".
std::string folded(const std::string& heading) {
    const auto bare = without_padding(heading.substr(0, std::min(heading.find('('), longest_heading)));
    auto name = without_case(bare);
    std::erase_if(name, [](char c) { return std::string_view(" _-:*\n").find(c) != std::string_view::npos; });
    return name;
}

std::string english_heading(const std::string& tag) {
    return folded(workbench::language_label(tag));
}

std::vector<std::string> names_of_language(const std::string& tag) {
    const icu::Locale locale(tag.c_str());
    icu::UnicodeString name;
    std::string own;
    return {folded(tag), english_heading(tag), folded(locale.getDisplayLanguage(locale, name).toUTF8String(own))};
}

std::string unguarded(const std::string& written) {
    // add_row refuses a longer one.
    const auto text = written.size() > max_text_bytes ? written : without_padding(written);
    return text.starts_with('\'') && needs_guard(text) ? text.substr(1) : text;
}

}  // namespace

std::vector<Column> columns_of(const Sheet& sheet) {
    using enum Column::Use;
    std::vector<Column> columns = {
        {"source", read, 40, &Row::source},
        {"context", read, 12, &Row::context},
        {"translation", filled_in, 40, &Row::translation},
        {english_heading(sheet.reference_language), read, 40, [](const Row& row) { return row.briefing.reference; }},
        {"note", read, 40, [](const Row& row) { return row.briefing.note; }},
        {"speaker", read, 14, [](const Row& row) { return row.briefing.speaker; }},
        {"box", read, 24, [](const Row& row) { return row.briefing.box; }},
        {"status", filled_in, 14, [](const Row& row) { return row.needs_review == true ? "needs-review" : ""; }},
        {"was", read, 24, &Row::was},
        {"file", read, 28, [](const Row& row) { return row.where.file.text(); }},
        {"comment", filled_in, 30, &Row::comment},
        {"suggestions", read, 60, &Row::suggestions},
        {"id", for_import, 30, &Row::id},
        {"mark", for_import, 60, [](const Row& row) { return row.mark ? write_mark(*row.mark) : ""; }}};
    const auto reference = columns.begin() + 3;
    const Column original{"original", read, 40, &Row::original};
    if (sheet.from == sheet.reference_language && sheet.from != sheet.source_language) {
        *reference = original;
    } else if (sheet.from != sheet.source_language) {
        columns.insert(reference, original);
    }
    if (sheet.screen_zoom > 0) {
        const auto translation = std::ranges::find(columns, filled_in, &Column::use);
        columns.insert(translation + 1, {"screen", screen, 0, [](const Row& row) { return row.screen.name; }});
    }
    std::erase_if(columns, [](const Column& column) { return column.heading.empty(); });
    return columns;
}

bool needs_guard(std::string_view text) {
    constexpr auto none = std::string_view::npos;
    // Apostrophes ahead of it do not count, so that a text which starts with one comes back with it.
    text.remove_prefix(std::min(text.find_first_not_of("' \t\n"), text.size()));
    const bool is_numeric = text.find_first_not_of("0123456789 .,:/%-") == none &&
                            text.find_first_of("0123456789") != none &&
                            (text.find_first_not_of("0123456789") != none || (text.size() > 1 && text[0] == '0'));
    return is_numeric || text.find_first_of("=+-@") == 0 || is_error_value(std::string(text));
}

bool is_error_value(const std::string& text) {
    constexpr std::size_t longest_error = 60;
    // Each language has its own. They are capitals behind a #, or LibreOffice's numbers from 500 on.
    static const auto pattern = [] {
        UErrorCode status = U_ZERO_ERROR;
        return std::unique_ptr<icu::RegexPattern>(icu::RegexPattern::compile(
            uR"(#[¿¡]?(\p{Lu}[\p{Lu}\p{M}/_.0]+[?!]?|[\p{Lu}\p{Lo}][\p{Lu}\p{Lo}\p{Lm}\p{M}/_. 0]*[?!])|\p{L}+\s?:5[0-4]\d)",
            0, status));
    }();
    if (text.size() > longest_error) {
        return false;
    }
    UErrorCode status = U_ZERO_ERROR;
    const auto units = icu::UnicodeString::fromUTF8(text);
    return std::unique_ptr<icu::RegexMatcher>(pattern->matcher(units, status))->matches(status) != 0;
}

TableReader::TableReader(std::string file, const Tags& tags, Findings& findings)
    : file_(std::move(file)),
      language_names_(names_of_language(tags.language)),
      source_names_(names_of_language(tags.source)),
      findings_(findings) {
    // That column must not pass for a translation.
    std::erase(language_names_, english_heading(tags.reference));
    // With the headings that people give sheets of their own.
    language_names_.insert(language_names_.end(),
                           {"translation", "translatedtext", "target", "targettext", "msgstr", "譯文", "翻譯"});
    source_names_.insert(source_names_.end(), {"original", "key", "原文"});
}

bool TableReader::take_header(const Record& record) {
    std::map<std::size_t, std::string> headings;
    for (const auto& [column, cell] : record.cells) {
        headings[column] = folded(cell.text);
    }
    std::map<std::string_view, std::vector<std::size_t>> found;
    const auto claim = [&](std::string_view meaning, const Names& names) {
        std::erase_if(headings, [&](const auto& heading) {
            const bool is_it = !heading.second.empty() && std::ranges::count(names, heading.second) > 0;
            if (is_it) {
                found[meaning].push_back(heading.first);
            }
            return is_it;
        });
    };
    claim("source", {"source", "sourcetext", "msgid"});
    if (found.empty()) {
        claim("source", source_names_);
    }
    claim("translation", language_names_);
    if (found.size() < 2) {
        return false;
    }
    claim("context", {"context", "msgctxt"});
    claim("status", {"status", "state"});
    claim("comment", {"comment", "comments"});
    for (const char* heading : {"was", "original", "id", "mark"}) {
        claim(heading, {heading});
    }
    columns_.clear();
    for (const auto& [meaning, columns] : found) {
        columns_[meaning] = columns[0];
        if (columns.size() > 1) {
            findings_.error(
                "duplicate-key", {file_, record.line},
                fmt::format(R"(the header is ambiguous: columns {} ("{}") and {} ("{}") mean the same)", columns[0] + 1,
                            record.cells.at(columns[0]).text, columns[1] + 1, record.cells.at(columns[1]).text),
                "rename or remove the column that should not be read");
        }
    }
    source_heading_ = folded(record.cells.at(columns_["source"]).text);
    return true;
}

// An empty cell says that the text needs no review.
std::optional<bool> TableReader::read_status(const std::string& cell, const Location& where) {
    const auto word = folded(cell);
    const Names open = {"needsreview", "review", "toreview", "fuzzy", "needswork", "needsediting", "draft"};
    const Names done = {"", "ok", "done", "reviewed", "translated", "final", "approved"};
    if (std::ranges::count(open, word) + std::ranges::count(done, word) == 0) {
        findings_.warning("bad-value", where, fmt::format("the status \"{}\" is unknown, and is passed over", word),
                          "write needs-review, or leave the cell empty");
        return std::nullopt;
    }
    return std::ranges::count(open, word) > 0;
}

void TableReader::read_row(const Record& record) {
    const Cell empty;
    const auto cell = [&](std::string_view meaning) -> const Cell& {
        const auto column = columns_.find(meaning);
        const auto found = column != columns_.end() ? record.cells.find(column->second) : record.cells.end();
        return found != record.cells.end() ? found->second : empty;
    };
    const auto text = [&](std::string_view meaning) { return unguarded(cell(meaning).text); };
    Row row{.source = text("source"),
            .context = text("context"),
            .translation = text("translation"),
            .was = text("was"),
            .original = text("original"),
            .comment = text("comment"),
            .id = text("id"),
            .mark = read_mark(text("mark")),
            .spacing = Spacing::trimmed,
            .where = {file_, record.line}};
    if (folded(row.source) == source_heading_ || (row.source.empty() && row.translation.empty())) {
        return;
    }
    const auto& typed = cell("translation");
    if (typed.is_converted || (!typed.text.starts_with('\'') && is_error_value(row.translation))) {
        findings_.error(
            "bad-value", row.where,
            fmt::format("the spreadsheet took this translation for a formula, a date or the like, and left {}",
                        row.translation),
            "type it again with an apostrophe ahead of it");
    }
    row.needs_review = columns_.contains("status") ? read_status(text("status"), row.where) : std::nullopt;
    add_row(std::move(row), sheet_, findings_);
}

Sheet TableReader::finish() && {
    if (columns_.empty()) {
        findings_.error("missing-field", {file_, 1}, "no header row names the columns \"source\" and \"translation\"",
                        "put those two headings above the sentences and the translations, as in an exported file");
    }
    return std::move(sheet_);
}

}  // namespace xq::exchange
