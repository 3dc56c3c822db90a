// YAML as a plain tree in which every value is text and knows where it was written.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/base/files.hpp"
#include "pipeline/base/findings.hpp"

namespace xq::yaml {

inline constexpr int max_depth = 32;
inline constexpr int max_alias_nodes = 100'000;
inline constexpr std::size_t max_alias_bytes = std::size_t{8} << 20;

struct Entry;

struct Node {
    enum class Kind { scalar, list, map };

    Kind kind = Kind::scalar;
    Location where;
    std::string text;            ///< A scalar's, in NFC. `No`, `null`, `1.10` and `~` are text; a missing value is "".
    std::vector<Node> items;     ///< A list's.
    std::vector<Entry> entries;  ///< A map's, in the file's order and without duplicates.
    bool in_braces = false;      ///< A map or list written on the line, with {} or [].
    std::string cut_text;        ///< For a scalar without quotes, a " #…" right behind it, which YAML drops.

    [[nodiscard]] bool is_scalar() const { return kind == Kind::scalar; }
    [[nodiscard]] bool is_list() const { return kind == Kind::list; }
    [[nodiscard]] bool is_map() const { return kind == Kind::map; }
    [[nodiscard]] bool is_empty() const { return is_scalar() && text.empty(); }
    [[nodiscard]] const Node* find(std::string_view key) const;
};

struct Entry {
    Node key;
    Node value;
};

/// Reports bad encodings, broken syntax, duplicate keys and exceeded limits. Gives nothing if no tree can be made.
[[nodiscard]] std::optional<Node> parse(const NamedBytes& file, Findings& findings);

}  // namespace xq::yaml
