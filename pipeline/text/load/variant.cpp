#include "pipeline/text/load/variant.hpp"

#include <algorithm>

#include "pipeline/text/load/alphabet.hpp"
#include "pipeline/text/load/pseudo.hpp"

namespace xq {

bool is_same_language(const std::string& tag, const std::string& other) {
    const auto spoken = [](std::string_view whole) { return whole.substr(0, whole.find('-')); };
    return spoken(tag) == spoken(other) && script_of_language(tag) == script_of_language(other);
}

bool is_variant(const Language& language) {
    return language.tag != pseudo_tag && is_same_language(language.tag, language.fallback.text);
}

const Language* base_of(const Project& project, const Language& language) {
    return is_variant(language) ? project.fallback_of(language) : nullptr;
}

const Language& root_of(const Project& project, const Language& language) {
    const auto* root = &language;
    while (const auto* base = base_of(project, *root)) {
        root = base;
    }
    return *root;
}

const Language* find_base(const Project& project, const std::string& tag) {
    const Language* found = nullptr;
    for (const Language& language : project.languages) {
        if (tag.find('-') != std::string::npos && is_same_language(tag, language.tag) &&
            (found == nullptr || tag.starts_with(language.tag + "-"))) {
            found = tag.starts_with(language.tag + "-") ? &language : &root_of(project, language);
        }
    }
    return found;
}

yaml::Node with_base_settings(yaml::Node own, const yaml::Node& base) {
    constexpr std::array never = {"name", "fallback", "draft"};
    for (const auto& entry : base.entries) {
        if (own.find(entry.key.text) == nullptr && std::ranges::count(never, entry.key.text) == 0) {
            own.entries.push_back(entry);
        }
    }
    return own;
}

}  // namespace xq
