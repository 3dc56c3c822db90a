// Finds a tree's nodes in the text that it was parsed from, and changes just their bytes.
#pragma once

#include <string>
#include <string_view>

#include "pipeline/translate/edit/text_file.hpp"

namespace xq::edit {

/// Each method gives the whole text after one change. YAML has forms that they misjudge, so parse the result.
class Splicer {
public:
    /// `file` gives the line ends.
    Splicer(std::string_view text, const TextFile& file) : text_(text), file_(file) {}

    [[nodiscard]] std::string set_key(const yaml::Node& map, const yaml::Entry& entry, std::string_view key) const;
    [[nodiscard]] std::string set_value(const yaml::Node& map, const yaml::Entry& entry, std::string_view value) const;
    [[nodiscard]] std::string set_item(const yaml::Node& list, const yaml::Node& item, std::string_view value) const;
    [[nodiscard]] std::string append(const yaml::Node& map, const yaml::Entry& entry) const;
    /// For a list in brackets.
    [[nodiscard]] std::string append_item(const yaml::Node& list, std::string_view item) const;
    [[nodiscard]] std::string erase(const yaml::Node& map, const yaml::Entry& entry) const;

    /// From `key: value` to a map whose `member` is that value.
    [[nodiscard]] std::string nest(const yaml::Entry& entry, std::string_view member) const;
    /// The reverse, for a map of one member.
    [[nodiscard]] std::string unnest(const yaml::Entry& entry) const;

private:
    [[nodiscard]] std::size_t offset_of(const Location& where) const;
    [[nodiscard]] std::size_t after_colon(const yaml::Node& key) const;
    [[nodiscard]] std::size_t end_of_lines(const Location& owner) const;
    [[nodiscard]] std::size_t end_of(const yaml::Node& value, const Location& owner, bool in_braces) const;
    [[nodiscard]] std::string replace_value(const yaml::Node& old, const Location& owner, bool in_braces,
                                            std::string_view value) const;
    [[nodiscard]] std::string replace(std::size_t start, std::size_t end, std::string_view lines) const;

    std::string_view text_;
    const TextFile& file_;
};

}  // namespace xq::edit
