// CSV's syntax, and the guard that keeps a cell text in a spreadsheet.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace xq::exchange {

struct Record {
    std::vector<std::string> cells;  ///< Without padding or guard.
    std::size_t size = 0;            ///< The bytes that it took, with its line end.
    bool is_broken = false;          ///< A quote is not closed where its cell ends.
};

/// The record that starts the text, whose lines end in \n.
[[nodiscard]] Record read_record(std::string_view text, char delimiter);

/// With commas and CRLF.
[[nodiscard]] std::string write_record(const std::vector<std::string>& cells);

}  // namespace xq::exchange
