// Whether a laid-out string stays within its box.
#pragma once

#include <string_view>

#include "pipeline/text/layout/page.hpp"

namespace xq {

/// Whether one case stays within a box that holds this many lines.
[[nodiscard]] bool fits(const LaidOutCase& in_case, int max_lines, const Box& box);

/// Reports overflow-width, overflow-lines and overflow-height, each once, for the case that is furthest over.
/// The fix names the ways of fitting that the language has not used and, if the box is one of the set, how far it can
/// grow.
void check_fit(const LaidOutString& string, const Box& box, const BoxSet& set, const Language& language,
               Findings& findings);

/// Reports each of the characters once, by its code point.
void check_glyphs(std::u32string_view missing, const LaidOutString& string, Findings& findings);

/// How many more pixels of text the box would hold in the string's tightest case; negative if it is over.
/// Means nothing for a box that pages.
[[nodiscard]] int spare_pixels(const LaidOutString& string);

}  // namespace xq
