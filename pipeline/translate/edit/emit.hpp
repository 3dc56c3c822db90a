// Writes YAML that yaml::parse reads back as the same text.
#pragma once

#include <string>
#include <string_view>

#include "pipeline/base/yaml.hpp"

namespace xq::edit {

/// The text on one line, in quotes only if it needs them. More texts do `in_braces`.
[[nodiscard]] std::string quote(std::string_view text, bool in_braces = false);

[[nodiscard]] std::string double_quote(std::string_view text);

/// The text in the quotes that the value `written` has, as far as they can hold it.
[[nodiscard]] std::string quote_like(std::string_view written, std::string_view text, bool in_braces);

/// `key: value` for a map in braces.
[[nodiscard]] std::string emit_in_braces(const yaml::Entry& entry);

/// Any value on one line.
[[nodiscard]] std::string emit_value(const yaml::Node& value);

/// `key: value` as indented lines, each ended by \n.
[[nodiscard]] std::string emit_entry(const yaml::Entry& entry, int indent);

/// Each line of the text as a comment line.
[[nodiscard]] std::string emit_comment(std::string_view text, std::string_view mark = "#");

/// Whether two trees hold the same, wherever and however they were written.
[[nodiscard]] bool same_content(const yaml::Node& a, const yaml::Node& b);

}  // namespace xq::edit
