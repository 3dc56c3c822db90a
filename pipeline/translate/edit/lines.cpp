#include "pipeline/translate/edit/lines.hpp"

#include <algorithm>

#include "pipeline/base/unicode.hpp"
#include "pipeline/translate/edit/emit.hpp"
#include "pipeline/translate/edit/text_file.hpp"

namespace xq::edit {

std::size_t next_line(std::string_view text, std::size_t offset) {
    const auto end = std::min(text.find_first_of("\r\n", offset), text.size());
    return std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size());
}

Lines split_lines(std::string_view text) {
    Lines lines;
    for (std::size_t start = 0; start < text.size(); start += lines.back().size()) {
        lines.push_back(text.substr(start, next_line(text, start) - start));
    }
    return lines;
}

std::string join_lines(const Lines& lines, std::size_t first, std::size_t end) {
    std::string text;
    for (; first < end; ++first) {
        text += lines[first];
    }
    return text;
}

bool is_empty_line(std::string_view line) {
    return line.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

std::size_t last_paragraph(std::string_view text) {
    std::size_t start = 0;
    for (const auto line : split_lines(text)) {
        start = is_empty_line(line) ? line.data() + line.size() - text.data() : start;
    }
    return start;
}

std::string comment_lines(std::string_view text) {
    std::string comments;
    for (const auto line : split_lines(text)) {
        comments += trim(line).starts_with('#') ? line : "";
    }
    return comments;
}

std::string comments_in(std::string_view text) {
    std::string comments;
    for (auto mark = text.find('#'); mark != std::string_view::npos; mark = text.find('#', mark + 1)) {
        // A # starts a comment if the text means the same without the rest of that line.
        const auto end = std::min(text.find_first_of("\r\n", mark), text.size());
        const auto with = parse_clean(text);
        const auto without = parse_clean(std::string(text).erase(mark, end - mark));
        if (!with || (without && same_content(*with, *without))) {
            comments += text.substr(mark, next_line(text, mark) - mark);
            mark = end;
        }
    }
    return comments;
}

}  // namespace xq::edit
