#pragma once

#include "pipeline/text/layout/page.hpp"

namespace xq {

/// Every page of every case in its box, one below the other, in the console's pixels. Whatever lies outside the box
/// stands on red.
[[nodiscard]] Image draw_preview(const LaidOutString& string, const Box& box, const Ink& ink);

}  // namespace xq
