// The Asian Rules' verdict on a loop, with the number of the rule.
#pragma once

#include "xqref/judge.hpp"

namespace xqref {

/// `loop` leads from `position` back to it.
[[nodiscard]] Verdict rule_on_loop(const Position& position, std::span<const Move> loop);

}  // namespace xqref
