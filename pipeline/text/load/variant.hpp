// A regional variant, such as en-GB, falls back on the same language in the same script, and holds only what differs.
#pragma once

#include "pipeline/text/load/project.hpp"

namespace xq {

/// Whether the two tags differ in no more than their regions or the like.
[[nodiscard]] bool is_same_language(const std::string& tag, const std::string& other);

[[nodiscard]] bool is_variant(const Language& language);

/// Null unless the language is a variant.
[[nodiscard]] const Language* base_of(const Project& project, const Language& language);

/// The base of its base, and so on; or the language itself.
[[nodiscard]] const Language& root_of(const Project& project, const Language& language);

/// The language that a new one with this tag would be a variant of, or null.
[[nodiscard]] const Language* find_base(const Project& project, const std::string& tag);

/// A variant's language.yaml without `fonts`, with all else that it does not say taken from its base's.
[[nodiscard]] yaml::Node with_base_settings(yaml::Node own, const yaml::Node& base);

}  // namespace xq
