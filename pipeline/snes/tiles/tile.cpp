#include "pipeline/snes/tiles/tile.hpp"

#include <algorithm>

#include "pipeline/base/bytes.hpp"

namespace xq::tiles {
namespace {

constexpr int bit_planes = 4;

int plane_offset(int row, int plane) {
    return plane / 2 * 16 + row * 2 + plane % 2;
}

}  // namespace

Tile cut_tile(const Image& image, int x, int y, const Palette& palette) {
    Tile tile{};
    Rgba last;
    int index = 0;
    for (int row = std::max(y, 0); row < std::min(y + tile_size, image.height); ++row) {
        for (int column = std::max(x, 0); column < std::min(x + tile_size, image.width); ++column) {
            if (const Rgba pixel = image.at(column, row); pixel != last) {
                last = pixel;
                index = is_opaque(pixel) ? nearest_colour(palette, to_bgr15(pixel)) + 1 : 0;
            }
            tile[(row - y) * tile_size + column - x] = index;
        }
    }
    return tile;
}

void paste_tile(Image& image, int x, int y, const Tile& tile, const Palette& palette) {
    std::array<Rgba, palette_colours + 1> colours;
    std::ranges::transform(palette, colours.begin() + 1, from_bgr15);
    const int right = std::min(x + tile_size, image.width);
    for (int row = std::max(y, 0); row < std::min(y + tile_size, image.height); ++row) {
        Rgba* pixels = &image.at(0, row);
        for (int column = std::max(x, 0); column < right; ++column) {
            if (const int index = tile[(row - y) * tile_size + column - x]; index != 0) {
                pixels[column] = colours[index];
            }
        }
    }
}

Tile flipped(const Tile& tile, int flips) {
    const int index_bits = ((flips & map_flip_x) != 0 ? 007 : 0) | ((flips & map_flip_y) != 0 ? 070 : 0);
    Tile result{};
    for (int i = 0; i < tile_size * tile_size; ++i) {
        result[i] = tile[i ^ index_bits];
    }
    return result;
}

std::string encode_tile(const Tile& tile) {
    std::string bytes(tile_bytes, '\0');
    for (int row = 0; row < tile_size; ++row) {
        std::uint64_t pixels = 0;
        for (int x = 0; x < tile_size; ++x) {
            pixels = pixels << 8 | tile[row * tile_size + x];
        }
        for (int plane = 0; plane < bit_planes; ++plane) {
            // The product gathers the low bit of each byte in its top byte.
            const auto bits = (pixels >> plane & 0x0101010101010101U) * 0x0102040810204080U >> 56;
            bytes[plane_offset(row, plane)] = static_cast<char>(bits);
        }
    }
    return bytes;
}

Tile decode_tile(std::string_view bytes) {
    Tile tile{};
    for (int row = 0; row < tile_size; ++row) {
        for (int plane = 0; plane < bit_planes; ++plane) {
            const int bits = get_u8(bytes, plane_offset(row, plane));
            for (int x = 0; x < tile_size; ++x) {
                tile[row * tile_size + x] |= (bits >> (7 - x) & 1) << plane;
            }
        }
    }
    return tile;
}

std::string encode_palette(const Palette& palette) {
    std::string bytes;
    put_u16(bytes, 0);
    for (const int colour : palette) {
        put_u16(bytes, colour);
    }
    bytes.resize(palette_bytes);
    return bytes;
}

Palette decode_palette(std::string_view bytes) {
    Palette palette;
    for (std::size_t index = 1; index <= palette_colours; ++index) {
        palette.push_back(get_u16(bytes, 2 * index));
    }
    return palette;
}

int colour_distance(int a, int b) {
    const auto square = [&](int shift) {
        const int difference = (a >> shift & 31) - (b >> shift & 31);
        return difference * difference;
    };
    return 3 * square(0) + 4 * square(5) + 2 * square(10);
}

int nearest_colour(const Palette& palette, int colour) {
    auto found = std::find(palette.begin(), palette.end(), colour);
    if (found == palette.end()) {
        found = std::min_element(palette.begin(), palette.end(),
                                 [&](int a, int b) { return colour_distance(a, colour) < colour_distance(b, colour); });
    }
    return static_cast<int>(found - palette.begin());
}

}  // namespace xq::tiles
