// The sizes that languages give boxes for themselves.
#pragma once

#include "pipeline/text/load/project.hpp"

namespace xq {

/// Gives its own screens to each language that resizes a box, or falls back on one that does. A size for which a
/// screen has no room is a finding, and is left out.
void resize_own_boxes(Project& project, Findings& findings);

}  // namespace xq
