// The screens as engine/ui/screens.inc and the proof viewer read them.
#pragma once

#include "pipeline/snes/stage.hpp"
#include "pipeline/text/load/project.hpp"

namespace xq::screens {

/// The last is for whoever speaks.
inline constexpr int portrait_slots = 4;

/// The tables as blobs, and screens.inc. `art` is the art stage's output, which has to be without errors.
[[nodiscard]] StageOutput build_screens(const Project& project, const StageOutput& art);

}  // namespace xq::screens
