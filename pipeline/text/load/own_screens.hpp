// Gives each right-to-left language its mirrored screens.
#pragma once

#include "pipeline/text/load/project.hpp"

namespace xq {

/// After the languages have their own sizes. Reports what only mirroring makes run together.
void mirror_own_screens(Project& project, Findings& findings);

}  // namespace xq
