// The console's 15-bit colour, 0bbbbbgggggrrrrr.
#pragma once

#include "pipeline/base/image.hpp"

namespace xq {

inline constexpr int colour_bits = 5;

[[nodiscard]] constexpr int to_bgr15(Rgba colour) {
    return colour.r >> 3 | (colour.g >> 3) << 5 | (colour.b >> 3) << 10;
}

[[nodiscard]] constexpr Rgba from_bgr15(int colour) {
    const auto channel = [&](int shift) { return static_cast<std::uint8_t>((colour >> shift & 31) << 3); };
    return with_depth({channel(0), channel(5), channel(10)}, colour_bits);
}

}  // namespace xq
