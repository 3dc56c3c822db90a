// The screens as a right-to-left language has them.
#pragma once

#include "pipeline/text/load/boxes.hpp"

namespace xq {

/// For a screen that does not say: all of it, unless some part has to stay where the backdrop or the engine has it.
[[nodiscard]] Mirror usual_mirror(const BoxSet& set, int screen);

/// The same slots, figures and windows under the same numbers, with all that may move mirrored about the screen's
/// middle. Mirroring that gives the first set again.
[[nodiscard]] BoxSet mirrored(const BoxSet& set);

}  // namespace xq
