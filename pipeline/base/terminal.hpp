// Findings for people: the place, the line itself, the cause and the fix.
#pragma once

#include <string>
#include <vector>

#include "pipeline/base/files.hpp"

namespace xq {

struct TerminalStyle {
    bool colour = false;
    /// Lists only a language's first few missing translations, which would else bury everything else.
    bool brief = false;
};

/// `sources` are the files from which lines are quoted.
[[nodiscard]] std::string format_for_terminal(const Findings& findings, const std::vector<const Files*>& sources,
                                              TerminalStyle style);

/// "2 errors, 1 warning".
[[nodiscard]] std::string summarise(const Findings& findings);

}  // namespace xq
