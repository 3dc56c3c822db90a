#include <csv.h>
#include <fmt/format.h>

#include <algorithm>

#include "pipeline/translate/exchange/table.hpp"

namespace xq::exchange {
namespace {

// No spreadsheet has more columns.
constexpr std::size_t last_column = 16'384;

struct CsvRecord : Record {
    std::size_t width = 0;   ///< With its empty cells.
    bool is_broken = false;  ///< A quote is not closed where its cell ends.
};

// Gives libcsv a line at a time, so that each record knows its place.
class CsvScanner {
public:
    CsvScanner(std::string_view text, int line, char delimiter) : rest_(text), line_(line) {
        constexpr std::size_t growth = 1 << 16;
        csv_init(&parser_, strict);
        csv_set_delim(&parser_, delimiter);
        csv_set_blk_size(&parser_, growth);
    }
    ~CsvScanner() { csv_free(&parser_); }
    CsvScanner(const CsvScanner&) = delete;
    CsvScanner& operator=(const CsvScanner&) = delete;

    [[nodiscard]] bool at_end() const { return rest_.empty(); }

    CsvRecord next() {
        record_ = {{line_}};
        for (is_open_ = true; is_open_ && !record_.is_broken && !at_end(); ++line_) {
            const auto line = rest_.substr(0, std::min(rest_.find('\n'), rest_.size() - 1) + 1);
            rest_.remove_prefix(line.size());
            record_.is_broken = !parse(line);
        }
        if (is_open_ && (record_.is_broken || csv_fini(&parser_, on_cell, on_end, this) != 0)) {
            record_.is_broken = true;
            csv_set_opts(&parser_, lenient);
            csv_fini(&parser_, nullptr, nullptr, nullptr);
            csv_set_opts(&parser_, strict);
        }
        return std::move(record_);
    }

private:
    static constexpr unsigned char lenient = CSV_REPALL_NL;
    static constexpr unsigned char strict = lenient | CSV_STRICT | CSV_STRICT_FINI;

    std::size_t feed(std::string_view text) {
        return csv_parse(&parser_, text.data(), text.size(), on_cell, on_end, this);
    }

    bool parse(std::string_view line) {
        for (line.remove_prefix(feed(line)); !line.empty(); line.remove_prefix(feed(line))) {
            if (parser_.quoted != 0) {
                return false;
            }
            // A quote within a cell that has none round it is only a character.
            csv_set_opts(&parser_, lenient);
            feed(line.substr(0, 1));
            csv_set_opts(&parser_, strict);
            line.remove_prefix(1);
        }
        return true;
    }

    static void on_cell(void* text, std::size_t size, void* scanner) {
        auto& record = static_cast<CsvScanner*>(scanner)->record_;
        if (size > 0) {
            record.cells[std::min(record.width, last_column)].text.assign(static_cast<const char*>(text), size);
        }
        ++record.width;
    }

    static void on_end(int, void* scanner) { static_cast<CsvScanner*>(scanner)->is_open_ = false; }

    std::string_view rest_;
    int line_;
    csv_parser parser_{};
    CsvRecord record_;
    bool is_open_ = false;
};

void read_below_header(CsvScanner& scanner, const std::string& file, TableReader& table, Findings& findings) {
    const auto width = scanner.next().width;
    while (!scanner.at_end()) {
        const auto record = scanner.next();
        const auto filled = record.cells.empty() ? 0 : record.cells.rbegin()->first + 1;
        if (record.is_broken) {
            findings.error("syntax", {file, record.line}, "a quote in this row is not closed where its cell ends",
                           R"(put the whole cell in quotes and write "" for each quote inside it)");
        } else if (filled > width) {
            findings.error("syntax", {file, record.line},
                           fmt::format("this row has {} cells, but the header has {}", record.width, width),
                           "put quotes round a text that holds the delimiter, or give the extra column a heading");
        } else if (filled > 0) {
            table.read_row(record);
        }
    }
}

std::string csv_cell(const std::string& text) {
    auto cell = needs_guard(text) ? '\'' + text : text;
    // A spreadsheet may be set to split at semicolons, tabs or spaces too.
    if (cell.find_first_of(",;\t\"\n ") == std::string::npos) {
        return cell;
    }
    std::string quoted(2 * cell.size() + 2, '\0');
    quoted.resize(csv_write(quoted.data(), quoted.size(), cell.data(), cell.size()));
    return quoted;
}

}  // namespace

std::string write_csv(const Sheet& sheet) {
    const auto columns = columns_of(sheet);
    // Without the byte-order mark, Excel reads the file in the system's old encoding.
    std::string text = "\xEF\xBB\xBF";
    const auto add_line = [&](const auto& text_in) {
        for (const auto& column : columns) {
            text += csv_cell(text_in(column)) + (&column == &columns.back() ? "\r\n" : ",");
        }
    };
    add_line([](const Column& column) { return column.heading; });
    for (const auto& row : sheet.rows) {
        add_line([&](const Column& column) { return column.text(row); });
    }
    return text;
}

Sheet read_csv(const NamedBytes& text, const Tags& tags, Findings& findings) {
    constexpr std::size_t longest_header = 8192;
    std::string_view rest = text.bytes;
    // The byte-order mark, as a spreadsheet shows it that has taken the file for Western text.
    if (rest.starts_with("ï»¿") || rest.starts_with("\"ï»¿")) {
        findings.error("encoding", {text.name, 1},
                       "this file was opened in the wrong encoding, so its letters were turned into other signs",
                       "open the exported file again as Unicode (UTF-8), and copy your translations into it");
        return {};
    }
    TableReader table(text.name, tags, findings);
    // The header is the first line that names both columns, and it shows the delimiter.
    for (int line = 1; !rest.empty() && line <= last_header_line; ++line) {
        for (const char delimiter : {',', ';', '\t', '|'}) {
            if (table.take_header(CsvScanner(rest.substr(0, longest_header), line, delimiter).next())) {
                CsvScanner scanner(rest, line, delimiter);
                read_below_header(scanner, text.name, table, findings);
                return std::move(table).finish();
            }
        }
        rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
    }
    return std::move(table).finish();
}

}  // namespace xq::exchange
