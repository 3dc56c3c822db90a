// A YAML text cut into its entries and items at every depth, each with its own lines and comments.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pipeline/base/yaml.hpp"

namespace xq::edit {

/// Its lines end in \n and stand at the left margin, so it can be put anywhere.
struct Part {
    enum class Role { file, entry, item };

    Role role = Role::file;
    std::string key;   ///< An entry's.
    std::string lead;  ///< The comments and empty lines above it.
    std::string body;  ///< All its lines; if it is open, only those before its parts.
    yaml::Node value;  ///< If it is open, only the kind.
    bool is_open = false;
    int indent = 0;  ///< Of its parts.
    std::vector<Part> parts;
    std::string tail;  ///< The comments below its parts.

    [[nodiscard]] yaml::Node content() const;
    /// Without its lead.
    [[nodiscard]] std::string lines() const;
    [[nodiscard]] bool is_scalar() const { return value.is_scalar(); }

    /// The same with parts, even if it was written in braces or is empty.
    [[nodiscard]] Part opened() const;
    /// Writes the part anew, as one line with this value. Its comments go to the lead.
    void rewrite(yaml::Node content);
    /// Rewrites whatever cannot be read by itself, such as an alias.
    void spell_out();
};

/// `root` is what the text parses to. Its lines end in \n.
[[nodiscard]] Part outline_of(std::string_view text, const yaml::Node& root);

}  // namespace xq::edit
