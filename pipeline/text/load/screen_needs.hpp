// Whether the screens have what the engine's code counts on.
#pragma once

#include "pipeline/text/load/boxes.hpp"

namespace xq {

/// Reports each screen, box, place, window and figure that the engine needs and does not find, as "engine-need".
void check_screen_needs(const BoxSet& set, const Needs& needs, Findings& findings);

}  // namespace xq
