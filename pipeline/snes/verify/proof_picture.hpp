// What the proof viewer should show, drawn from the layout alone.
#pragma once

#include "pipeline/text/layout/page.hpp"
#include "rom/host/emulator.hpp"

namespace xq {

/// The page in its box on its ink's paper, with a mark outside each corner of the box.
[[nodiscard]] host::Screen proof_picture(const Page& page, const BoxSet& boxes, const Slot& slot);

/// The preview, the emulator's picture, and the preview with each differing pixel in red, side by side.
[[nodiscard]] Image comparison_picture(const host::Screen& preview, const host::Screen& shown);

}  // namespace xq
