#include "pipeline/base/fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "pipeline/base/ranges.hpp"
#include "pipeline/base/suggest.hpp"
#include "pipeline/base/unicode.hpp"

namespace xq::yaml {
namespace {

// Two spaces and "# " are how people write a comment. Anything else may well be text.
void check_cut_text(const Node& node, Findings& findings) {
    const auto comment = trim(node.cut_text);
    const bool spaced = comment.size() > 1 && (comment[1] == ' ' || comment[1] == '#');
    if (comment.empty() || (spaced && (node.cut_text.find('#') > 1 || node.cut_text[0] == '\t' || node.text.empty()))) {
        return;
    }
    findings.add({spaced ? Severity::warning : Severity::error, "syntax", node.where,
                  fmt::format("YAML takes \"{}\" for a comment, which cuts this text short", comment),
                  "put the whole text in double quotes; for a comment, write two spaces, # and a space"});
}

template <typename Number>
Number read_number(const Node& node, Number min, Number max, std::string_view what, Findings& findings) {
    const auto digits = std::string_view(node.text).substr(node.text.starts_with('+') ? 1 : 0);
    Number value = min;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error == std::errc() && end == digits.data() + digits.size() && value >= min && value <= max) {
        return value;
    }
    findings.error("bad-value", node.where, fmt::format("\"{}\" is not a {} from {} to {}", node.text, what, min, max),
                   fmt::format("write a {} in that range", what));
    return std::clamp(Number{}, min, max);
}

const Node empty_node;

}  // namespace

std::string as_text(const Node& node, Findings& findings) {
    if (!node.is_scalar()) {
        findings.error("syntax", node.where,
                       fmt::format("YAML reads this as a {}, because of its {}, but a text is needed here",
                                   node.is_map() ? "map" : "list",
                                   node.in_braces  ? "leading bracket"
                                   : node.is_map() ? "colon"
                                                   : "leading dash"),
                       "put the whole text in double quotes");
    }
    check_cut_text(node, findings);
    return node.text;
}

int as_integer(const Node& node, int min, int max, Findings& findings) {
    return read_number(node, min, max, "whole number", findings);
}

double as_number(const Node& node, double min, double max, Findings& findings) {
    return read_number(node, min, max, "number", findings);
}

bool as_flag(const Node& node, Findings& findings) {
    std::string word = node.text;
    std::ranges::transform(word, word.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    if (word == "true" || word == "yes" || word == "on") {
        return true;
    }
    if (word != "false" && word != "no" && word != "off") {
        findings.error("bad-value", node.where, fmt::format("\"{}\" is neither true nor false", node.text),
                       "write true or false");
    }
    return false;
}

const std::vector<Node>& as_list(const Node& node, Findings& findings) {
    if (!node.is_list() && !node.is_empty()) {
        findings.error("bad-value", node.where, "a list is needed here",
                       "start each item with \"- \", or write [a, b]");
    }
    return node.items;
}

const std::vector<Entry>& as_map(const Node& node, Findings& findings) {
    if (!node.is_map() && !node.is_empty()) {
        findings.error(node.is_scalar() ? "syntax" : "bad-value", node.where, "keys with values are needed here",
                       "write `key: value`, with a plain colon and a space");
    }
    return node.entries;
}

std::vector<int> as_integers(const Node& node, int count, int min, int max, Findings& findings) {
    std::vector<int> numbers(count, std::clamp(0, min, max));
    if (node.items.size() != numbers.size()) {
        findings.error("bad-value", node.where, fmt::format("a list of {} numbers is needed here", count),
                       "write them in square brackets, with commas between");
        return numbers;
    }
    std::ranges::transform(node.items, numbers.begin(),
                           [&](const Node& item) { return as_integer(item, min, max, findings); });
    return numbers;
}

std::optional<int> as_choice(const Node& node, std::string_view what, const std::vector<std::string>& choices,
                             Findings& findings) {
    const auto found = std::ranges::find(choices, node.text);
    if (found != choices.end()) {
        return static_cast<int>(found - choices.begin());
    }
    findings.error(fmt::format("unknown-{}", what), node.where, fmt::format("there is no {} \"{}\"", what, node.text),
                   suggest(node.text, choices));
    return std::nullopt;
}

std::string as_id(const Node& node, Findings& findings) {
    constexpr std::size_t longest_id = 64;
    const auto& id = node.text;
    if (!id.empty() && id.size() <= longest_id && id[0] >= 'a' && id[0] <= 'z' &&
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos) {
        return id;
    }
    findings.error("bad-value", node.where, fmt::format("\"{}\" cannot be an id", id),
                   fmt::format("use up to {} small letters, digits and hyphens, starting with a letter", longest_id));
    return {};
}

std::vector<const Node*> one_or_many(const Node& node) {
    std::vector<const Node*> nodes;
    if (!node.is_list() && !node.is_empty()) {
        nodes.push_back(&node);
    }
    for (const auto& item : node.items) {
        nodes.push_back(&item);
    }
    return nodes;
}

Fields::Fields(const Node& node, const std::vector<std::string_view>& known, Findings& findings)
    : node_(node), findings_(findings) {
    for (const auto& [key, value] : as_map(node, findings)) {
        if (std::ranges::count(known, key.text) > 0) {
            continue;
        }
        const bool split_at_comma = node.in_braces && value.is_empty();
        findings.error("unknown-field", key.where, fmt::format("there is no field \"{}\" here", key.text),
                       split_at_comma ? "between braces, put a text that holds a comma in double quotes"
                                      : suggest(key.text, {known.begin(), known.end()}));
    }
}

const Node* Fields::require(std::string_view key) const {
    const Node* value = find(key);
    if (value == nullptr && (node_.is_map() || node_.is_empty())) {
        findings_.error("missing-field", node_.where, fmt::format("the field \"{}\" is missing", key),
                        fmt::format("add a line `{}: …`", key));
    }
    return value;
}

std::string Fields::text(std::string_view key, std::string_view fallback) const {
    const Node* value = find(key);
    return value != nullptr ? as_text(*value, findings_) : std::string(fallback);
}

int Fields::integer(std::string_view key, int min, int max, int fallback) const {
    const Node* value = find(key);
    return value != nullptr ? as_integer(*value, min, max, findings_) : fallback;
}

double Fields::number(std::string_view key, double min, double max, double fallback) const {
    const Node* value = find(key);
    return value != nullptr ? as_number(*value, min, max, findings_) : fallback;
}

bool Fields::flag(std::string_view key, bool fallback) const {
    const Node* value = find(key);
    return value != nullptr ? as_flag(*value, findings_) : fallback;
}

int Fields::choice(std::string_view key, const std::vector<std::string>& choices, int fallback) const {
    const Node* value = find(key);
    return value != nullptr ? as_choice(*value, key, choices, findings_).value_or(fallback) : fallback;
}

const std::vector<Node>& Fields::list(std::string_view key) const {
    const Node* value = find(key);
    return as_list(value != nullptr ? *value : empty_node, findings_);
}

const std::vector<Entry>& Fields::map(std::string_view key) const {
    const Node* value = find(key);
    return as_map(value != nullptr ? *value : empty_node, findings_);
}

std::vector<std::string> Fields::words(std::string_view key) const {
    const Node* value = find(key);
    return mapped(one_or_many(value != nullptr ? *value : empty_node),
                  [&](const Node* item) { return as_text(*item, findings_); });
}

void Fields::check_version(int newest) const {
    constexpr int any_version = 1'000'000;
    const int version = integer("version", 1, any_version, 1);
    if (version > newest) {
        findings_.error("version", find("version")->where,
                        fmt::format("this file has format version {}, and this xqpack reads up to {}", version, newest),
                        "install a newer xqpack");
    }
}

}  // namespace xq::yaml
