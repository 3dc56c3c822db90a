// Typed reading of a YAML tree. Each call reports what is wrong and gives a harmless value, so that reading goes on.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/base/yaml.hpp"

namespace xq::yaml {

[[nodiscard]] std::string as_text(const Node& node, Findings& findings);
[[nodiscard]] int as_integer(const Node& node, int min, int max, Findings& findings);
[[nodiscard]] double as_number(const Node& node, double min, double max, Findings& findings);
[[nodiscard]] bool as_flag(const Node& node, Findings& findings);
/// An empty value is an empty list, or an empty map.
[[nodiscard]] const std::vector<Node>& as_list(const Node& node, Findings& findings);
[[nodiscard]] const std::vector<Entry>& as_map(const Node& node, Findings& findings);
/// A list of exactly `count` integers, such as [x, y].
[[nodiscard]] std::vector<int> as_integers(const Node& node, int count, int min, int max, Findings& findings);
/// The index of the value among the choices. `what` names them in the message: "speaker" gives "unknown-speaker".
[[nodiscard]] std::optional<int> as_choice(const Node& node, std::string_view what,
                                           const std::vector<std::string>& choices, Findings& findings);
/// A name that can become an assembler symbol: a lower-case letter, then letters, digits and hyphens.
[[nodiscard]] std::string as_id(const Node& node, Findings& findings);
/// A list's items, or the node itself if it is a single value.
[[nodiscard]] std::vector<const Node*> one_or_many(const Node& node);

/// A map with a known set of keys. Unknown keys are reported at once, with the nearest known one.
class Fields {
public:
    Fields(const Node& node, const std::vector<std::string_view>& known, Findings& findings);

    [[nodiscard]] const Node* find(std::string_view key) const { return node_.find(key); }
    /// Reports a missing key.
    [[nodiscard]] const Node* require(std::string_view key) const;

    // Each of these gives `fallback` for an absent key.
    [[nodiscard]] std::string text(std::string_view key, std::string_view fallback = {}) const;
    [[nodiscard]] int integer(std::string_view key, int min, int max, int fallback) const;
    [[nodiscard]] double number(std::string_view key, double min, double max, double fallback) const;
    [[nodiscard]] bool flag(std::string_view key, bool fallback = false) const;
    [[nodiscard]] int choice(std::string_view key, const std::vector<std::string>& choices, int fallback = 0) const;
    [[nodiscard]] const std::vector<Node>& list(std::string_view key) const;
    [[nodiscard]] const std::vector<Entry>& map(std::string_view key) const;
    /// One text, or a list of them.
    [[nodiscard]] std::vector<std::string> words(std::string_view key) const;

    /// Reports a `version:` newer than this program knows. A file without one is version 1.
    void check_version(int newest = 1) const;

private:
    const Node& node_;
    Findings& findings_;
};

}  // namespace xq::yaml
