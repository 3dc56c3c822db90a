// Additive synthesis. It uses only arithmetic that IEEE 754 fixes exactly, so every machine makes the same samples.
#pragma once

#include <vector>

#include "pipeline/snes/music/instruments.hpp"

namespace xq::music {

/// The head and then one turn of the loop, as 16-bit samples at a standard peak level.
[[nodiscard]] std::vector<int> synthesise(const Instrument& instrument);

}  // namespace xq::music
