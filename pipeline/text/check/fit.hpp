// Whether a laid-out string stays within its box.
#pragma once

#include <string_view>

#include "pipeline/text/layout/page.hpp"

namespace xq {

/// Reports overflow-width, overflow-lines and overflow-height, each once, for the case that is furthest over.
/// If the box is one of the set, the fix says how far it can grow.
void check_fit(const LaidOutString& string, const Box& box, const BoxSet& set, Findings& findings);

/// Reports each of the characters once, by its code point.
void check_glyphs(std::u32string_view missing, const LaidOutString& string, Findings& findings);

/// How many more pixels of text the box would hold in the string's tightest case; negative if it is over.
/// Means nothing for a box that pages.
[[nodiscard]] int spare_pixels(const LaidOutString& string);

}  // namespace xq
