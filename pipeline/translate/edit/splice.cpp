#include "pipeline/translate/edit/splice.hpp"

#include <fmt/core.h>
#include <unicode/utf8.h>

#include <algorithm>

#include "pipeline/translate/edit/emit.hpp"
#include "pipeline/translate/edit/lines.hpp"

namespace xq::edit {
namespace {

std::size_t first_of(std::string_view text, std::string_view set, std::size_t from) {
    return std::min(text.find_first_of(set, from), text.size());
}

std::size_t before_blanks(std::string_view text, std::size_t end) {
    return text.substr(0, end).find_last_not_of(" \t\r\n") + 1;
}

bool is_one_of(std::string_view text, std::size_t at, std::string_view set) {
    return at < text.size() && set.find(text[at]) != std::string_view::npos;
}

std::size_t end_of_quotes(std::string_view text, std::size_t start) {
    const char mark = text[start];
    for (auto at = start + 1; at < text.size(); ++at) {
        if (mark == '"' ? text[at] == '\\' : text.substr(at).starts_with("''")) {
            ++at;
        } else if (text[at] == mark) {
            return at + 1;
        }
    }
    return text.size();
}

std::size_t end_of_braces(std::string_view text, std::size_t start) {
    int depth = 0;
    for (auto at = start; at < text.size(); ++at) {
        if (is_one_of(text, at, "\"'") && is_one_of(text, before_blanks(text, at) - 1, "{[,:")) {
            at = end_of_quotes(text, at) - 1;
        } else if (is_one_of(text, at, "{[")) {
            ++depth;
        } else if (is_one_of(text, at, "}]") && --depth == 0) {
            return at + 1;
        }
    }
    return text.size();
}

std::size_t end_of_key(std::string_view text, std::size_t start) {
    if (is_one_of(text, start, "\"'")) {
        return end_of_quotes(text, start);
    }
    auto colon = first_of(text, ":", start);
    while (colon + 1 < text.size() && !is_one_of(text, colon + 1, " \t\r\n,}")) {
        colon = first_of(text, ":", colon + 1);
    }
    return before_blanks(text, colon);
}

// The parser places a value that was left out at its key.
bool is_left_out(const yaml::Entry& entry) {
    return entry.value.where == entry.key.where;
}

}  // namespace

std::size_t Splicer::offset_of(const Location& where) const {
    std::size_t offset = 0;
    for (int line = 1; line < where.line; ++line) {
        offset = next_line(text_, offset);
    }
    for (int column = 1; column < where.column && offset < text_.size(); ++column) {
        U8_FWD_1_UNSAFE(text_.data(), offset);
    }
    return offset;
}

std::size_t Splicer::after_colon(const yaml::Node& key) const {
    return std::min(first_of(text_, ":", end_of_key(text_, offset_of(key.where))) + 1, text_.size());
}

// The end of the owner's line, or of the last one that is indented under it and is no comment.
std::size_t Splicer::end_of_lines(const Location& owner) const {
    auto end = first_of(text_, "\r\n", offset_of(owner));
    for (auto line = next_line(text_, end); line < text_.size(); line = next_line(text_, line)) {
        const auto content = std::min(text_.find_first_not_of(" \t", line), text_.size());
        if (content == text_.size() || is_one_of(text_, content, "#\r\n")) {
            continue;
        }
        if (static_cast<int>(content - line) < owner.column) {
            break;
        }
        end = first_of(text_, "\r\n", content);
    }
    return end;
}

std::size_t Splicer::end_of(const yaml::Node& value, const Location& owner, bool in_braces) const {
    const auto start = offset_of(value.where);
    if (is_one_of(text_, start, "\"'")) {
        return end_of_quotes(text_, start);
    }
    if (is_one_of(text_, start, "{[")) {
        return end_of_braces(text_, start);
    }
    const auto end = in_braces ? first_of(text_, ",]}", start) : end_of_lines(owner) - value.cut_text.size();
    return std::max(start, before_blanks(text_, end));
}

std::string Splicer::replace(std::size_t start, std::size_t end, std::string_view lines) const {
    return fmt::format("{}{}{}", text_.substr(0, start), file_.with_line_ends(lines), text_.substr(end));
}

std::string Splicer::replace_value(const yaml::Node& old, const Location& owner, bool in_braces,
                                   std::string_view value) const {
    const auto start = offset_of(old.where);
    const auto end = end_of(old, owner, in_braces);
    // The loader refuses a comment behind a text without quotes.
    const auto style = old.cut_text.empty() ? text_.substr(start) : "\"";
    if (value.empty() && !in_braces && !is_one_of(style, 0, "\"'")) {
        return replace(before_blanks(text_, start), end, "");
    }
    return replace(start, end, quote_like(style, value, in_braces));
}

std::string Splicer::set_key(const yaml::Node& map, const yaml::Entry& entry, std::string_view key) const {
    const auto start = offset_of(entry.key.where);
    return replace(start, end_of_key(text_, start), quote_like(text_.substr(start), key, map.in_braces));
}

std::string Splicer::set_value(const yaml::Node& map, const yaml::Entry& entry, std::string_view value) const {
    if (!is_left_out(entry)) {
        return replace_value(entry.value, entry.key.where, map.in_braces, value);
    }
    const auto start = after_colon(entry.key);
    if (!entry.value.cut_text.empty()) {
        return replace(start, start, ' ' + double_quote(value));
    }
    const auto end = std::min(text_.find_first_not_of(" \t", start), text_.size());
    return replace(start, end, ' ' + quote(value, map.in_braces));
}

std::string Splicer::set_item(const yaml::Node& list, const yaml::Node& item, std::string_view value) const {
    return replace_value(item, {"", item.where.line, list.where.column}, list.in_braces, value);
}

std::string Splicer::append(const yaml::Node& map, const yaml::Entry& entry) const {
    if (map.in_braces) {
        const auto end = before_blanks(text_, end_of_braces(text_, offset_of(map.where)) - 1);
        return replace(end, end, (map.entries.empty() ? "" : ", ") + emit_in_braces(entry));
    }
    const auto& last = map.entries.back().key.where;
    const auto end = next_line(text_, end_of_lines(last));
    return replace(end, end, emit_entry(entry, last.column - 1));
}

std::string Splicer::append_item(const yaml::Node& list, std::string_view item) const {
    if (list.items.empty()) {
        const auto start = offset_of(list.where) + 1;
        return replace(start, start, quote(item, true));
    }
    const auto end = end_of(list.items.back(), {}, true);
    return replace(end, end, ", " + quote(item, true));
}

std::string Splicer::erase(const yaml::Node& map, const yaml::Entry& entry) const {
    const auto start = offset_of(entry.key.where);
    if (!map.in_braces) {
        return replace(offset_of({"", entry.key.where.line, 1}), next_line(text_, end_of_lines(entry.key.where)), "");
    }
    if (&entry != &map.entries.back()) {
        return replace(start, offset_of((&entry + 1)->key.where), "");
    }
    const auto before = before_blanks(text_, start);
    return replace(is_one_of(text_, before - 1, ",") ? before - 1 : start, end_of(entry.value, {}, true), "");
}

std::string Splicer::nest(const yaml::Entry& entry, std::string_view member) const {
    const auto colon = after_colon(entry.key);
    return replace(colon, colon, fmt::format("\n{}{}:", std::string(entry.key.where.column + 1, ' '), member));
}

std::string Splicer::unnest(const yaml::Entry& entry) const {
    return replace(after_colon(entry.key), after_colon(entry.value.entries.front().key), "");
}

}  // namespace xq::edit
