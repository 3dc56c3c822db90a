// The strengths of the computer players, numbered as on the cartridge.
#pragma once

#include <cstdint>

namespace xqref {

enum class Level : std::uint8_t { easy, normal, hard };

}  // namespace xqref
