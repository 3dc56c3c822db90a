// The strings that lines of the engine's source put into slots, whether or not its needs say so.
#pragma once

#include "pipeline/text/load/project.hpp"

namespace xq::screens {

/// Reports each `show_text` and `define_menu` that gives a slot a string of another box.
[[nodiscard]] Findings check_shown_texts(const Files& engine, const Project& project);

}  // namespace xq::screens
