#pragma once

#include "xqref/tabletop.hpp"

namespace xqref::tabletop {

[[nodiscard]] bool is_whole_box(const Deal& deal);

/// Gives `deal` back, or throws std::invalid_argument if it is not the 32 pieces.
Deal checked(const Deal& deal);

}  // namespace xqref::tabletop
