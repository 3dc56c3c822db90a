// The console's 8×8 tiles of 16 colours.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/base/image.hpp"
#include "pipeline/snes/colour.hpp"

namespace xq::tiles {

inline constexpr int tile_size = 8;
inline constexpr int tile_bytes = 32;
inline constexpr int palette_colours = 15;  ///< Besides the transparent index 0.
inline constexpr int palette_bytes = 32;

// The fields of a map entry.
inline constexpr int map_tile_mask = 0x3FF;
inline constexpr int map_palette_shift = 10;
inline constexpr int map_flip_x = 0x4000;
inline constexpr int map_flip_y = 0x8000;

/// Colour indices in reading order.
using Tile = std::array<std::uint8_t, 64>;

/// The 15-bit colours of indices 1, 2, …
using Palette = std::vector<int>;

/// Whether the console shows the pixel. It has nothing between opaque and transparent.
[[nodiscard]] inline bool is_opaque(Rgba pixel) {
    return pixel.a >= 128;
}

/// The tile whose top left pixel is (x, y), in the palette's nearest colours. Beyond the image it is transparent.
[[nodiscard]] Tile cut_tile(const Image& image, int x, int y, const Palette& palette);
void paste_tile(Image& image, int x, int y, const Tile& tile, const Palette& palette);

/// `flips` holds map_flip_x, map_flip_y, both or neither.
[[nodiscard]] Tile flipped(const Tile& tile, int flips);

[[nodiscard]] std::string encode_tile(const Tile& tile);
[[nodiscard]] Tile decode_tile(std::string_view bytes);

[[nodiscard]] std::string encode_palette(const Palette& palette);
[[nodiscard]] Palette decode_palette(std::string_view bytes);

/// How unlike two 15-bit colours look.
[[nodiscard]] int colour_distance(int a, int b);
[[nodiscard]] int nearest_colour(const Palette& palette, int colour);

}  // namespace xq::tiles
