// Whether the screens and the art suit each other.
#pragma once

#include "pipeline/snes/screens/art_index.hpp"
#include "pipeline/text/load/project.hpp"

namespace xq::screens {

/// Reports art that is missing or outgrows its room, a backdrop that leaves too few tiles, and ink that does not stand
/// out from what is behind it.
[[nodiscard]] Findings check_art(const Project& project, const BoxSet& set, const ArtIndex& art);

}  // namespace xq::screens
