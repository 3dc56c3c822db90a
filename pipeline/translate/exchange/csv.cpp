#include <fmt/format.h>
#include <unicode/locid.h>

#include <algorithm>
#include <array>

#include "pipeline/translate/exchange/csv_cells.hpp"
#include "pipeline/translate/exchange/sheet.hpp"

namespace xq::exchange {
namespace {

using Names = std::vector<std::string>;

// Small letters, without spaces, hyphens or a remark in brackets: "Source Text (zh)" gives "sourcetext".
std::string folded(const std::string& heading) {
    std::string name;
    icu::UnicodeString::fromUTF8(heading.substr(0, heading.find('('))).foldCase().toUTF8String(name);
    std::erase_if(name, [](char c) { return std::string_view(" _-:*\n").find(c) != std::string_view::npos; });
    return name;
}

Names names_of_language(const std::string& tag) {
    const icu::Locale locale(tag.c_str());
    Names names = {folded(tag)};
    for (const auto& reader : {icu::Locale::getEnglish(), locale}) {
        icu::UnicodeString name;
        std::string utf8;
        names.push_back(folded(locale.getDisplayLanguage(reader, name).toUTF8String(utf8)));
    }
    // This one heads the reference, which must not pass for a translation.
    std::erase(names, "english");
    return names;
}

struct Header {
    using Columns = std::vector<std::size_t>;

    Names headings;
    Columns source;
    Columns translation;
    Columns context;
    Columns status;
    Columns was;

    Header(const Names& cells, const Names& language) : headings(cells.size()) {
        std::ranges::transform(cells, headings.begin(), folded);
        source = find({"source", "sourcetext", "msgid"});
        source = source.empty() ? find({"chinese", "zhhant", "original", "key", "原文", "中文"}) : source;
        translation = find({"translation", "translatedtext", "target", "targettext", "msgstr", "譯文", "翻譯"});
        translation = translation.empty() ? find(language) : translation;
        context = find({"context", "msgctxt"});
        status = find({"status", "state"});
        was = find({"was"});
    }

    [[nodiscard]] Columns find(const Names& names) const {
        Columns columns;
        for (std::size_t i = 0; i < headings.size(); ++i) {
            if (std::ranges::count(names, headings[i]) > 0) {
                columns.push_back(i);
            }
        }
        return columns;
    }

    [[nodiscard]] bool is_complete() const { return !source.empty() && !translation.empty() && source != translation; }
};

bool is_formula_error(std::string_view cell) {
    constexpr std::array<std::string_view, 8> errors = {"#NAME?", "#VALUE!", "#REF!",  "#DIV/0!",
                                                        "#N/A",   "#NUM!",   "#NULL!", "#ERROR!"};
    return std::ranges::count(errors, cell) > 0 || cell.starts_with("Err:5");
}

class CsvReader {
public:
    CsvReader(const NamedBytes& text, const std::string& tag, Findings& findings)
        : rest_(text.bytes), where_{text.name, 1}, language_(names_of_language(tag)), findings_(findings) {}

    Sheet read() {
        Sheet sheet;
        const auto header = find_header();
        while (header && !rest_.empty()) {
            const auto record = read_record(rest_, delimiter_);
            if (auto row = read_row(record, *header)) {
                sheet.rows.push_back(std::move(*row));
            }
            skip(record.size);
        }
        return sheet;
    }

private:
    void skip(std::size_t size) {
        where_.line += static_cast<int>(std::ranges::count(rest_.substr(0, size), '\n'));
        rest_.remove_prefix(size);
    }

    // The header is the first line that names both columns, and it shows the delimiter.
    std::optional<Header> find_header() {
        constexpr int last_header_line = 100;
        // The byte-order mark, as a spreadsheet shows it that has taken the file for Western text.
        if (rest_.starts_with("ï»¿") || rest_.starts_with("\"ï»¿")) {
            findings_.error("encoding", {where_.file, 1},
                            "this file was opened in the wrong encoding, so its Chinese was turned into other signs",
                            "open the exported file again as Unicode (UTF-8), and copy your translations into it");
            return std::nullopt;
        }
        for (; !rest_.empty() && where_.line <= last_header_line;
             skip(std::min(rest_.find('\n'), rest_.size() - 1) + 1)) {
            for (const char delimiter : {',', ';', '\t', '|'}) {
                const auto record = read_record(rest_, delimiter);
                if (const Header header(record.cells, language_); header.is_complete()) {
                    const bool is_clear = has_each_column_once(header, record.cells);
                    delimiter_ = delimiter;
                    skip(record.size);
                    return is_clear ? std::optional(header) : std::nullopt;
                }
            }
        }
        findings_.error("missing-field", {where_.file, 1},
                        "no header row names the columns \"source\" and \"translation\"",
                        "put those two headings above the Chinese and the translations, as in an exported file");
        return std::nullopt;
    }

    bool has_each_column_once(const Header& header, const Names& cells) {
        bool once = true;
        for (const auto& columns : {header.source, header.translation, header.context, header.status}) {
            if (columns.size() > 1) {
                once = false;
                findings_.error("duplicate-key", where_,
                                fmt::format(R"(the header is ambiguous: columns {} ("{}") and {} ("{}") mean the same)",
                                            columns[0] + 1, cells[columns[0]], columns[1] + 1, cells[columns[1]]),
                                "rename or remove the column that should not be read");
            }
        }
        return once;
    }

    bool is_well_formed(const Record& record, const Header& header) {
        auto filled = record.cells.size();
        while (filled > 0 && record.cells[filled - 1].empty()) {
            --filled;
        }
        if (record.is_broken) {
            findings_.error("syntax", where_, "a quote in this row is not closed where its cell ends",
                            R"(put the whole cell in quotes and write "" for each quote inside it)");
        } else if (filled > header.headings.size()) {
            findings_.error("syntax", where_,
                            fmt::format("this row has {} cells, but the header has {}", filled, header.headings.size()),
                            "put quotes round a text that holds the delimiter, or give the extra column a heading");
        }
        return !record.is_broken && filled <= header.headings.size();
    }

    // An empty cell says that the text needs no review.
    std::optional<bool> read_status(const std::string& cell) {
        const auto word = folded(cell);
        const Names open = {"needsreview", "review", "toreview", "fuzzy", "needswork", "draft"};
        const Names done = {"", "ok", "done", "reviewed", "translated", "final", "approved"};
        if (std::ranges::count(open, word) + std::ranges::count(done, word) == 0) {
            findings_.warning("bad-value", where_,
                              fmt::format("the status \"{}\" is unknown, and is passed over", cell),
                              "write needs-review, or leave the cell empty");
            return std::nullopt;
        }
        return std::ranges::count(open, word) > 0;
    }

    std::optional<Row> read_row(const Record& record, const Header& header) {
        const auto cell = [&](const Header::Columns& columns) {
            return !columns.empty() && columns[0] < record.cells.size() ? record.cells[columns[0]] : "";
        };
        Row row{cell(header.source), cell(header.context), cell(header.translation)};
        const bool repeats_header = folded(row.source) == header.headings[header.source[0]];
        if (!is_well_formed(record, header) || repeats_header || (row.source.empty() && row.translation.empty())) {
            return std::nullopt;
        }
        if (is_formula_error(row.translation)) {
            findings_.error(
                "bad-value", where_,
                fmt::format("the spreadsheet took this translation for a formula, and left {}", row.translation),
                "type it again with an apostrophe ahead of it");
        }
        row.needs_review = header.status.empty() ? std::nullopt : read_status(cell(header.status));
        row.was = cell(header.was);
        row.trimmed = true;
        row.where = where_;
        return row;
    }

    std::string_view rest_;
    Location where_;
    Names language_;
    Findings& findings_;
    char delimiter_ = ',';
};

}  // namespace

std::string write_csv(const Sheet& sheet) {
    // Without the byte-order mark, Excel reads the file in the system's old encoding.
    auto text = "\xEF\xBB\xBF" + write_record({"source", "context", "translation", "english", "note", "speaker", "box",
                                               "status", "was", "file"});
    for (const auto& row : sheet.rows) {
        const auto& about = row.briefing;
        text += write_record({row.source, row.context, row.translation, about.reference, about.note, about.speaker,
                              about.box, row.needs_review == true ? "needs-review" : "", row.was, row.where.file});
    }
    return text;
}

Sheet read_csv(const NamedBytes& text, const std::string& tag, Findings& findings) {
    return CsvReader(text, tag, findings).read();
}

}  // namespace xq::exchange
