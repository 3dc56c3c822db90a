// Builds the tree from yaml-cpp's events, looking at the text itself wherever yaml-cpp would lose something.
#pragma once

#include <string>
#include <string_view>

#include "pipeline/base/yaml.hpp"

namespace xq::yaml {

/// Ends the reading of a piece of text.
struct SyntaxError {
    Location where;
    std::string cause;
    std::string fix;  ///< Empty if the line has to be looked at to tell.
    bool is_limit = false;
};

/// `text` starts at line `first_line` of `file`. Throws SyntaxError.
[[nodiscard]] Node build_tree(std::string_view text, const std::string& file, int first_line, Findings& findings);

/// Reports each key that the map already has, and drops its entry.
void drop_duplicate_keys(Node& map, Findings& findings);

}  // namespace xq::yaml
