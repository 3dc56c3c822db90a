#include "pipeline/translate/edit/emit.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>
#include <array>

#include "pipeline/base/ranges.hpp"
#include "pipeline/base/unicode.hpp"

namespace xq::edit {
namespace {

// Controls, and what some editors take for a line end or a byte-order mark.
bool needs_escape(char32_t c) {
    return c < 0x20 || (c >= 0x7F && c <= 0x9F) || c == 0x2028 || c == 0x2029 || c == 0xFEFF || c == 0xFFFE ||
           c == 0xFFFF;
}

bool has_escapes(std::string_view text) {
    return std::ranges::any_of(to_utf32(text), needs_escape);
}

// The pipeline reads these as text, but other YAML tools do not.
bool is_keyword(const std::string& text) {
    constexpr std::array words = {"~", "null", "true", "false", "yes", "no", "on", "off", "=", "<<"};
    return std::ranges::any_of(words, [&](const char* word) { return strcasecmp(word, text.c_str()) == 0; });
}

bool can_stand_bare(std::string_view text, bool in_braces) {
    constexpr auto npos = std::string_view::npos;
    return !text.empty() && std::string_view(" -?:,[]{}#&*!|>'\"%@`").find(text.front()) == npos &&
           !text.starts_with("...") && !text.ends_with(' ') && !text.ends_with(':') && text.find(": ") == npos &&
           text.find(" #") == npos && !(in_braces && text.find_first_of(",[]{}:?") != npos) && !has_escapes(text) &&
           !is_keyword(std::string(text));
}

// A setting's `true` or -2 stays bare, as the editors' schemas want it.
std::string quote_setting(std::string_view text, bool in_braces) {
    const bool is_negative = text.size() > 1 && text[0] == '-' && text.find_first_not_of("0123456789.", 1) == text.npos;
    return is_negative || text == "true" || text == "false" ? std::string(text) : quote(text, in_braces);
}

std::string emit_flow(const yaml::Node& node, decltype(quote)& quote_text = quote) {
    auto parts = mapped(node.items, [&](const auto& item) { return emit_flow(item, quote_text); });
    for (const auto& entry : node.entries) {
        parts.push_back(quote(entry.key.text, true) + ": " + emit_flow(entry.value, quote_text));
    }
    const auto inside = fmt::format("{}", fmt::join(parts, ", "));
    return node.is_scalar() ? quote_text(node.text, true) : node.is_list() ? "[" + inside + "]" : "{" + inside + "}";
}

}  // namespace

std::string double_quote(std::string_view text) {
    std::string written = "\"";
    for (const char32_t c : to_utf32(text)) {
        if (c == '\n' || c == '\t') {
            written += c == '\n' ? "\\n" : "\\t";
        } else if (needs_escape(c)) {
            written += fmt::format("\\u{:04X}", static_cast<unsigned>(c));
        } else {
            written += (c == '"' || c == '\\' ? "\\" : "") + to_utf8({&c, 1});
        }
    }
    return written + '"';
}

std::string quote(std::string_view text, bool in_braces) {
    return can_stand_bare(text, in_braces) ? std::string(text) : double_quote(text);
}

std::string quote_like(std::string_view written, std::string_view text, bool in_braces) {
    if (written.starts_with('\'') && !has_escapes(text)) {
        std::string single = "'";
        for (const char c : text) {
            single.append(c == '\'' ? 2 : 1, c);
        }
        return single + '\'';
    }
    return written.starts_with('"') ? double_quote(text) : quote(text, in_braces);
}

std::string emit_in_braces(const yaml::Entry& entry) {
    return quote(entry.key.text, true) + ": " + emit_flow(entry.value);
}

std::string emit_value(const yaml::Node& value) {
    return value.is_scalar() ? quote_setting(value.text, false) : emit_flow(value, quote_setting);
}

std::string emit_entry(const yaml::Entry& entry, int indent) {
    // YAML looks no further than 1024 bytes for a key's colon.
    constexpr std::size_t longest_simple_key = 1000;
    const std::string margin(indent, ' ');
    const auto key = quote(entry.key.text);
    auto lines = key.size() > longest_simple_key ? fmt::format("{0}? {1}\n{0}:", margin, key) : margin + key + ":";
    const auto& value = entry.value;
    if (value.is_scalar()) {
        return lines + (value.is_empty() ? "" : " " + quote(value.text)) + '\n';
    }
    if (value.in_braces || value.entries.empty()) {
        return lines + ' ' + emit_flow(value) + '\n';
    }
    lines += '\n';
    for (const auto& member : value.entries) {
        lines += emit_entry(member, indent + 2);
    }
    return lines;
}

std::string emit_comment(std::string_view text, std::string_view mark) {
    std::string lines;
    while (!text.empty()) {
        const auto end = std::min(text.find('\n'), text.size());
        auto line = to_utf32(text.substr(0, end));
        std::ranges::replace_if(line, needs_escape, U' ');
        lines += fmt::format("{}\n", trim(fmt::format("{} {}", mark, to_utf8(line))));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

bool same_content(const yaml::Node& a, const yaml::Node& b) {
    return a.kind == b.kind && a.text == b.text && std::ranges::equal(a.items, b.items, same_content) &&
           std::ranges::equal(a.entries, b.entries, [](const yaml::Entry& x, const yaml::Entry& y) {
               return x.key.text == y.key.text && same_content(x.value, y.value);
           });
}

}  // namespace xq::edit
