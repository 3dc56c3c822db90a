#include "pipeline/translate/exchange/csv_cells.hpp"

#include <algorithm>

#include "pipeline/base/unicode.hpp"
#include "pipeline/translate/exchange/sheet.hpp"

namespace xq::exchange {
namespace {

constexpr auto no_place = std::string_view::npos;

// Whether a spreadsheet would make a formula of it, or a date or number that it writes differently.
// Apostrophes ahead of it do not count, so that a text which starts with one comes back with it.
bool needs_guard(std::string_view cell) {
    cell.remove_prefix(std::min(cell.find_first_not_of("' \t\n"), cell.size()));
    const bool is_numeric = cell.find_first_not_of("0123456789 .,:/%-") == no_place &&
                            cell.find_first_of("0123456789") != no_place &&
                            (cell.find_first_not_of("0123456789") != no_place || (cell.size() > 1 && cell[0] == '0'));
    return is_numeric || cell.find_first_of("=+-@") == 0;
}

std::string unguarded(const std::string& written) {
    auto cell = without_padding(written);
    return to_nfc(cell.starts_with('\'') && needs_guard(cell) ? cell.substr(1) : cell);
}

// Reads on from an opening quote, and gives the place behind the closing one.
std::size_t read_quoted(std::string_view text, std::size_t at, std::string& cell) {
    for (auto quote = text.find('"', ++at); quote != no_place; quote = text.find('"', at)) {
        cell += text.substr(at, quote - at);
        if (!text.substr(quote).starts_with("\"\"")) {
            return quote + 1;
        }
        cell += '"';
        at = quote + 2;
    }
    return no_place;
}

}  // namespace

Record read_record(std::string_view text, char delimiter) {
    const std::string ends = {delimiter, '\n'};
    const std::string_view blanks = delimiter == '\t' ? " " : " \t";
    Record record;
    for (std::size_t at = 0;; ++at) {
        at = std::min(text.find_first_not_of(blanks, at), text.size());
        std::string cell;
        auto end = std::min(text.find_first_of(ends, at), text.size());
        if (text.substr(at).starts_with('"')) {
            const auto closed = read_quoted(text, at, cell);
            const auto next = std::min(text.find_first_not_of(blanks, closed), text.size());
            const bool is_whole = closed != no_place && (next == text.size() || ends.find(text[next]) != no_place);
            record.is_broken = record.is_broken || !is_whole;
            end = is_whole ? next : end;
        } else {
            cell = text.substr(at, end - at);
        }
        record.cells.push_back(unguarded(cell));
        at = end;
        if (at == text.size() || text[at] == '\n') {
            record.size = std::min(at + 1, text.size());
            return record;
        }
    }
}

std::string write_record(const std::vector<std::string>& cells) {
    std::string line;
    for (const auto& cell : cells) {
        line += &cell == cells.data() ? "" : ",";
        // A spreadsheet may be set to split at semicolons, tabs or spaces too.
        const bool is_bare = cell.find_first_of(",;\t\"\r\n ") == no_place;
        line += is_bare ? "" : "\"";
        line += needs_guard(cell) ? "'" : "";
        for (const char c : cell) {
            line.append(c == '"' ? 2 : 1, c);
        }
        line += is_bare ? "" : "\"";
    }
    return line + "\r\n";
}

}  // namespace xq::exchange
