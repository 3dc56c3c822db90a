// A text's lines and comments, whatever its line ends.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace xq::edit {

using Lines = std::vector<std::string_view>;

/// Where the line after the one that holds `offset` starts.
[[nodiscard]] std::size_t next_line(std::string_view text, std::size_t offset);

/// Each with its line end.
[[nodiscard]] Lines split_lines(std::string_view text);
[[nodiscard]] std::string join_lines(const Lines& lines, std::size_t first, std::size_t end);
[[nodiscard]] bool is_empty_line(std::string_view line);

/// Where the lines that follow the last empty one start; 0 if none is empty.
[[nodiscard]] std::size_t last_paragraph(std::string_view text);

/// The lines that hold only a comment.
[[nodiscard]] std::string comment_lines(std::string_view text);
/// Every comment of a piece of YAML, those behind a value too, each from its # to its line end.
[[nodiscard]] std::string comments_in(std::string_view text);

}  // namespace xq::edit
