// A sheet as a spreadsheet's columns, for CSV and XLSX.
#pragma once

#include <functional>
#include <map>

#include "pipeline/translate/exchange/sheet.hpp"

namespace xq::exchange {

/// A header stands no lower than this.
inline constexpr int last_header_line = 100;

struct Column {
    enum class Use { read, filled_in, for_import, screen };

    std::string heading;
    Use use = Use::read;
    int width = 0;  ///< In letters.
    std::function<std::string(const Row&)> text;
};

[[nodiscard]] std::vector<Column> columns_of(const Sheet& sheet);

struct Cell {
    std::string text;
    bool is_converted = false;  ///< The spreadsheet holds a date, an error or the like in place of what was typed.
};

struct Record {
    int line = 0;
    std::map<std::size_t, Cell> cells;  ///< By column, without the empty ones.
};

/// Whether a spreadsheet that is given the text would make a formula of it, or a date or number that it writes
/// differently. Such a text goes behind an apostrophe, which reading takes off.
[[nodiscard]] bool needs_guard(std::string_view text);

/// Whether it is a spreadsheet's error value, in any language: #NAME?, #NOM?, #ИМЯ?, #N/A, Err:502.
[[nodiscard]] bool is_error_value(const std::string& text);

class TableReader {
public:
    TableReader(std::string file, const Tags& tags, Findings& findings);

    /// Whether the record names a source and a translation column. If so, the following records are read by it.
    bool take_header(const Record& record);
    void read_row(const Record& record);
    /// Reports a file without a header.
    [[nodiscard]] Sheet finish() &&;

private:
    using Names = std::vector<std::string>;

    [[nodiscard]] std::optional<bool> read_status(const std::string& cell, const Location& where);

    std::string file_;
    Names language_names_;
    Names source_names_;
    Findings& findings_;
    std::map<std::string_view, std::size_t> columns_;  ///< By their heading in an exported file.
    std::string source_heading_;
    Sheet sheet_;
};

}  // namespace xq::exchange
