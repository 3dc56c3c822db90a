// The sheet of sprites that stays in video memory, and the lists of objects that show each one.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "pipeline/snes/pictures/formats.hpp"
#include "pipeline/snes/tiles/packing.hpp"

namespace xq::art {
namespace {

constexpr int sprite_palettes = 3;
constexpr int sheet_columns = 16;
constexpr int sheet_blocks = sprite_sheet_tiles / 4;

using Block = std::array<tiles::Tile, 4>;

// An object has its flips in the same bits as a map entry.
constexpr std::array all_flips = {0, tiles::map_flip_x, tiles::map_flip_y, tiles::map_flip_x | tiles::map_flip_y};

Block flipped(const Block& block, int flips) {
    const int swaps = ((flips & tiles::map_flip_x) != 0 ? 1 : 0) | ((flips & tiles::map_flip_y) != 0 ? 2 : 0);
    Block result{};
    for (int quarter = 0; quarter < 4; ++quarter) {
        result[quarter ^ swaps] = tiles::flipped(block[quarter], flips);
    }
    return result;
}

/// Hands out the sheet in blocks of 2×2 tiles, or single tiles of a shared block. What it has already, even flipped, is
/// not stored again. Both give a tile's number with its flips.
class Sheet {
public:
    [[nodiscard]] bool overflows() const { return blocks_used_ > sheet_blocks; }
    [[nodiscard]] int tiles_used() const { return static_cast<int>(tiles_.size()); }

    int add_block(const Block& block) {
        if (!known_blocks_.contains(block)) {
            const int first = take_block();
            for (int quarter = 0; quarter < 4; ++quarter) {
                store(tile_in_block(first, quarter), block[quarter]);
            }
            for (const int flips : all_flips) {
                known_blocks_.emplace(flipped(block, flips), first | flips);
            }
        }
        return known_blocks_.at(block);
    }

    int add_single(const tiles::Tile& tile) {
        if (!known_tiles_.contains(tile)) {
            if (singles_ % 4 == 0) {
                shared_block_ = take_block();
            }
            store(tile_in_block(shared_block_, singles_++ % 4), tile);
        }
        return known_tiles_.at(tile);
    }

    [[nodiscard]] std::string bytes() const {
        std::string bytes;
        for (int number = 0; number < sprite_sheet_tiles; ++number) {
            const auto found = tiles_.find(number);
            bytes += tiles::encode_tile(found != tiles_.end() ? found->second : tiles::Tile{});
        }
        return bytes;
    }

private:
    static int tile_in_block(int first, int quarter) { return first + quarter / 2 * sheet_columns + quarter % 2; }

    int take_block() {
        const int block = blocks_used_++;
        return block / (sheet_columns / 2) * 2 * sheet_columns + block % (sheet_columns / 2) * 2;
    }

    void store(int number, const tiles::Tile& tile) {
        tiles_[number] = tile;
        for (const int flips : all_flips) {
            known_tiles_.emplace(tiles::flipped(tile, flips), number | flips);
        }
    }

    std::map<int, tiles::Tile> tiles_;
    std::map<Block, int> known_blocks_;
    std::map<tiles::Tile, int> known_tiles_;
    int blocks_used_ = 0;
    int singles_ = 0;
    int shared_block_ = 0;
};

/// Adds the 16×16 pixels at (x, y) to the sheet, and gives the lines of their objects.
std::string add_objects(const Picture& sprite, int x, int y, int palette, Sheet& sheet) {
    const auto object = [&](int quarter, int tile, int is_large) {
        return fmt::format("    sprite_object {}, {}, {}, {}, {}\n", x + quarter % 2 * 8 - sprite.image.width / 2,
                           y + quarter / 2 * 8 - sprite.image.height / 2, tile, palette, is_large);
    };
    Block quarters{};
    for (int quarter = 0; quarter < 4; ++quarter) {
        quarters[quarter] = tiles::cut_tile(sprite.image, x + quarter % 2 * 8, y + quarter / 2 * 8, sprite.palettes[0]);
    }
    // A large object costs two slivers on each of its lines, so a mostly empty one is split.
    if (std::count(quarters.begin(), quarters.end(), tiles::Tile{}) < 2) {
        return object(0, sheet.add_block(quarters), 1);
    }
    std::string lines;
    for (int quarter = 0; quarter < 4; ++quarter) {
        if (quarters[quarter] != tiles::Tile{}) {
            lines += object(quarter, sheet.add_single(quarters[quarter]), 0);
        }
    }
    return lines;
}

std::string add_sprite(Picture& sprite, int palette, Sheet& sheet, Findings& findings) {
    std::string lines;
    for (int y = 0; y < sprite.image.height; y += 16) {
        for (int x = 0; x < sprite.image.width; x += 16) {
            const int before = sheet.tiles_used();
            lines += add_objects(sprite, x, y, palette, sheet);
            sprite.tiles += sheet.tiles_used() - before;
            if (sheet.overflows() && sheet.tiles_used() > before) {
                findings.error(
                    "vram-full", sprite.where,
                    fmt::format("video memory is full at {}: the sprites share {} tiles",
                                describe_tile(sprite, y / 8 * (sprite.image.width / 8) + x / 8), sprite_sheet_tiles),
                    "remove a sprite, or leave more of one transparent");
                return lines;
            }
        }
    }
    return lines;
}

void measure_sprite(const Picture& sprite, Constants& constants) {
    const auto span = [](int at, int length) { return std::max(length - 2 * at, 2 * (at + 1) - length); };
    int width = 0;
    int height = 0;
    for (int y = 0; y < sprite.image.height; ++y) {
        for (int x = 0; x < sprite.image.width; ++x) {
            if (tiles::is_opaque(sprite.image.at(x, y))) {
                width = std::max(width, span(x, sprite.image.width));
                height = std::max(height, span(y, sprite.image.height));
            }
        }
    }
    constants.insert(constants.end(), {{constant_name("WIDTH_OF", sprite.name), width},
                                       {constant_name("HEIGHT_OF", sprite.name), height}});
}

}  // namespace

StageOutput convert_sprites(const Pictures& pictures) {
    StageOutput output;
    const auto fit = share_palettes(pictures, sprite_palettes, output.findings);
    if (!fit) {
        return output;
    }
    Sheet sheet;
    std::string table = "sprite_table:\n";
    std::string lists;
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        apply_palette(*pictures[i], fit->palettes[fit->choices[i]]);
        measure_sprite(*pictures[i], output.constants);
        table += fmt::format("    .addr sprite_objects_{}\n", i);
        lists += fmt::format("sprite_objects_{}:\n{}    sprite_end\n", i,
                             add_sprite(*pictures[i], fit->choices[i], sheet, output.findings));
    }
    std::string bytes;
    for (const tiles::Palette& palette : fit->palettes) {
        bytes += tiles::encode_palette(palette);
    }
    output.blobs.push_back({"art_sprites", tiles::pack(bytes + sheet.bytes())});
    output.assembly.push_back({"art_sprite_objects.inc", table + lists});
    return output;
}

}  // namespace xq::art
