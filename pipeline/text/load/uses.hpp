// Which strings the engine shows on which screen.
#pragma once

#include <vector>

#include "pipeline/text/load/boxes.hpp"
#include "pipeline/text/load/script.hpp"

namespace xq {

/// A string shows in its box on this screen.
struct Use {
    int screen = 0;
    int string = 0;
    Moments moments = always;
    bool is_declared = true;  ///< By the engine's needs.
};

/// Whether the engine's needs mean this string by that name.
[[nodiscard]] bool is_named(const SourceString& string, std::string_view name);

/// The finding for a string with the box `own` that `shower` shows in `box`.
[[nodiscard]] Finding wrong_box(const SourceString& string, std::string_view own, std::string_view shower,
                                std::string_view box);

/// Reports each string that the engine shows in another box than its own. One that the needs do not name is taken to
/// show on every screen that has its box.
[[nodiscard]] std::vector<Use> find_uses(const Script& script, const BoxSet& set, const Needs& needs,
                                         Findings& findings);

}  // namespace xq
