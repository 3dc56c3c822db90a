// A user's file as UTF-8 text that turns back into the very bytes it came from.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "pipeline/base/yaml.hpp"

namespace xq::edit {

/// An edit was not made, and nothing was written.
class Refused : public CannotRun {
public:
    using CannotRun::CannotRun;
};

/// The tree of a text that has no fault.
[[nodiscard]] std::optional<yaml::Node> parse_clean(std::string_view text);

struct TextFile {
    /// Throws Refused unless the file is valid YAML.
    explicit TextFile(const NamedBytes& file);

    /// Lines ended by \n, with this file's line ends.
    [[nodiscard]] std::string with_line_ends(std::string_view lines) const;

    /// The edited text in this file's encoding. Throws Refused unless it reads back as `expected`.
    [[nodiscard]] std::string encode(const std::string& edited, const yaml::Node& expected) const;

    std::string name;
    std::string text;  ///< With its own line ends, and without a byte-order mark.
    yaml::Node root;

private:
    std::string encoding_ = "UTF-8";
    bool has_mark_ = false;
    std::string line_end_ = "\n";
};

}  // namespace xq::edit
