#include "pipeline/snes/tiles/background.hpp"

#include <unordered_map>

#include "pipeline/base/bytes.hpp"
#include "pipeline/base/hash.hpp"
#include "pipeline/base/records.hpp"
#include "pipeline/snes/tiles/packing.hpp"

namespace xq::tiles {
namespace {

/// The console unpacks one block at a time into a buffer of this size.
constexpr std::size_t largest_block = 16384;
constexpr int palette_field = 7;

}  // namespace

std::vector<ColourCounts> count_cell_colours(const Image& image) {
    std::vector<ColourCounts> cells;
    for (int y = 0; y < image.height; y += tile_size) {
        for (int x = 0; x < image.width; x += tile_size) {
            cells.push_back(count_colours(image, x, y, tile_size, tile_size));
        }
    }
    return cells;
}

Background make_background(const Image& image, const PaletteFit& fit, int limit) {
    Background background{.map = {image.width / tile_size, image.height / tile_size}, .palettes = fit.palettes};
    std::unordered_map<Tile, int, decltype([](const Tile& tile) { return digest_of(bytes_of(tile)).low; })> entries;
    for (int cell = 0; cell < std::ssize(background.map.pixels); ++cell) {
        const int palette = fit.choices[cell];
        const int columns = background.map.width;
        const Tile tile =
            cut_tile(image, cell % columns * tile_size, cell / columns * tile_size, fit.palettes[palette]);
        if (!entries.contains(tile)) {
            const int number = static_cast<int>(background.tiles.size());
            if (number == limit) {
                background.first_cell_past_limit = cell;
                break;
            }
            background.tiles.push_back(tile);
            for (const int flips : {0, map_flip_x, map_flip_y, map_flip_x | map_flip_y}) {
                entries.emplace(flipped(tile, flips), number | flips);
            }
        }
        background.map.pixels[cell] = entries[tile] | palette << map_palette_shift;
    }
    return background;
}

Image to_image(const Background& background) {
    Image image(background.map.width * tile_size, background.map.height * tile_size);
    for (int y = 0; y < background.map.height; ++y) {
        for (int x = 0; x < background.map.width; ++x) {
            const int entry = background.map.at(x, y);
            paste_tile(image, x * tile_size, y * tile_size, flipped(background.tiles.at(entry & map_tile_mask), entry),
                       background.palettes.at(entry >> map_palette_shift & palette_field));
        }
    }
    return image;
}

std::string encode_background(const Background& background) {
    std::string head;
    put_u16(head, background.map.width);
    put_u16(head, background.map.height);
    put_u16(head, static_cast<int>(background.tiles.size()));
    for (const Palette& palette : background.palettes) {
        head += encode_palette(palette);
    }
    for (const int entry : background.map.pixels) {
        put_u16(head, entry);
    }
    std::string tiles;
    for (const Tile& tile : background.tiles) {
        tiles += encode_tile(tile);
    }
    std::string bytes = pack(head);
    for (std::size_t start = 0; start < tiles.size(); start += largest_block) {
        bytes += pack(std::string_view(tiles).substr(start, largest_block));
    }
    return bytes;
}

Background decode_background(std::string_view bytes) {
    const std::string head = unpack(bytes);
    Background background{.map = {get_u16(head, 0), get_u16(head, 2)}};
    const std::size_t map_start = head.size() - 2 * background.map.pixels.size();
    for (std::size_t start = 6; start < map_start; start += palette_bytes) {
        background.palettes.push_back(decode_palette(head.substr(start, palette_bytes)));
    }
    for (std::size_t cell = 0; cell < background.map.pixels.size(); ++cell) {
        background.map.pixels[cell] = get_u16(head, map_start + 2 * cell);
    }
    while (!bytes.empty()) {
        const std::string tiles = unpack(bytes);
        for (std::size_t start = 0; start < tiles.size(); start += tile_bytes) {
            background.tiles.push_back(decode_tile(std::string_view(tiles).substr(start)));
        }
    }
    return background;
}

BackgroundSize decode_size(std::string_view bytes) {
    const std::string head = unpack(bytes);
    return {get_u16(head, 0) * tile_size, get_u16(head, 2) * tile_size, get_u16(head, 4)};
}

}  // namespace xq::tiles
