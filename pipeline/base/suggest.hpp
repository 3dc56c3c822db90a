#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace xq {

/// Insertions, deletions, replacements and swaps of neighbours that turn one text into the other.
[[nodiscard]] int edit_distance(std::u32string_view a, std::u32string_view b);

/// The fix for an unknown name: `did you mean "x"?`, or the choices if none is near. Empty names are no choices.
[[nodiscard]] std::string suggest(std::string_view unknown, const std::vector<std::string>& names);

}  // namespace xq
