// A text as the player reads it, for the checks that look at its words.
#pragma once

#include <string>
#include <vector>

#include "pipeline/text/expand/message.hpp"

namespace xq {

/// Stands where the game fills in a name, a number or a particle.
inline constexpr char16_t filled_in = u'\uFFFC';

/// The message without markup, as often as it takes to show each of its branches.
[[nodiscard]] std::vector<std::u16string> readings_of(const Message& message);

}  // namespace xq
