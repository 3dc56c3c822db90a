// The screens that languages have for themselves: with boxes of their own sizes, or mirrored.
#pragma once

#include "pipeline/text/load/project.hpp"

namespace xq {

/// For each language that resizes a box, falls back on one that does, or runs from right to left. A size for which a
/// screen has no room is a finding, and is left out. What only mirroring makes run together is a finding too.
void give_own_screens(Project& project, Findings& findings);

}  // namespace xq
