// The screens as engine/ui/screens.inc and the proof viewer read them.
#pragma once

#include "pipeline/snes/screens/staging.hpp"
#include "pipeline/snes/stage.hpp"
#include "pipeline/text/load/project.hpp"

namespace xq::screens {

/// The last is for whoever speaks.
inline constexpr int portrait_slots = 4;

// The sizes of the tables' rows.
inline constexpr int figure_size = 16;
inline constexpr int window_size = 8;
inline constexpr int fittings_size = 8;

/// The tables as blobs, screens.inc, and the locales of the edition's languages. `art` is the art stage's output, which
/// has to be without errors.
[[nodiscard]] StageOutput build_screens(const Project& project, const Staging& staging, const StageOutput& art);

}  // namespace xq::screens
