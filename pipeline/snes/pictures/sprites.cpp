// The sheet of sprites that stays in video memory, and the lists of objects that show each one.
#include <fmt/format.h>

#include <algorithm>

#include "pipeline/snes/pictures/formats.hpp"
#include "pipeline/snes/tiles/packing.hpp"

namespace xq::art {
namespace {

constexpr int sprite_palettes = 3;
constexpr int sheet_columns = 16;
constexpr int sheet_blocks = sprite_sheet_tiles / 4;

/// Hands out the sheet in blocks of 2×2 tiles, or single tiles of a shared block.
class Sheet {
public:
    [[nodiscard]] bool is_full() const { return blocks_used_ == sheet_blocks; }

    int add_block(const std::array<tiles::Tile, 4>& quarters) {
        const int first = take_block();
        for (int quarter = 0; quarter < 4; ++quarter) {
            tiles_[tile_in_block(first, quarter)] = quarters[quarter];
        }
        return first;
    }

    int add_single(const tiles::Tile& tile) {
        if (singles_ % 4 == 0) {
            shared_block_ = take_block();
        }
        const int number = tile_in_block(shared_block_, singles_++ % 4);
        tiles_[number] = tile;
        return number;
    }

    [[nodiscard]] std::string bytes() const {
        std::string bytes;
        for (const tiles::Tile& tile : tiles_) {
            bytes += tiles::encode_tile(tile);
        }
        return bytes;
    }

private:
    static int tile_in_block(int first, int quarter) { return first + quarter / 2 * sheet_columns + quarter % 2; }

    int take_block() {
        const int block = blocks_used_++;
        return block / (sheet_columns / 2) * 2 * sheet_columns + block % (sheet_columns / 2) * 2;
    }

    std::array<tiles::Tile, sprite_sheet_tiles> tiles_{};
    int blocks_used_ = 0;
    int singles_ = 0;
    int shared_block_ = 0;
};

/// Adds the 16×16 pixels at (x, y) to the sheet, and gives the lines of their objects.
std::string add_objects(Picture& sprite, int x, int y, int palette, Sheet& sheet) {
    const auto object = [&](int quarter, int tile, int is_large) {
        return fmt::format("    sprite_object {}, {}, {}, {}, {}\n", x + quarter % 2 * 8 - sprite.image.width / 2,
                           y + quarter / 2 * 8 - sprite.image.height / 2, tile, palette, is_large);
    };
    std::array<tiles::Tile, 4> quarters{};
    for (int quarter = 0; quarter < 4; ++quarter) {
        quarters[quarter] = tiles::cut_tile(sprite.image, x + quarter % 2 * 8, y + quarter / 2 * 8, sprite.palettes[0]);
    }
    // A large object costs two slivers on each of its lines, so a mostly empty one is split.
    if (std::count(quarters.begin(), quarters.end(), tiles::Tile{}) < 2) {
        sprite.tiles += 4;
        return object(0, sheet.add_block(quarters), 1);
    }
    std::string lines;
    for (int quarter = 0; quarter < 4; ++quarter) {
        if (quarters[quarter] != tiles::Tile{}) {
            ++sprite.tiles;
            lines += object(quarter, sheet.add_single(quarters[quarter]), 0);
        }
    }
    return lines;
}

std::string add_sprite(Picture& sprite, int palette, Sheet& sheet, Findings& findings) {
    std::string lines;
    for (int y = 0; y < sprite.image.height; y += 16) {
        for (int x = 0; x < sprite.image.width; x += 16) {
            if (sheet.is_full()) {
                findings.error(
                    "vram-full", sprite.where,
                    fmt::format("video memory is full at {}: the sprites share {} tiles",
                                describe_tile(sprite, y / 8 * (sprite.image.width / 8) + x / 8), sprite_sheet_tiles),
                    "remove a sprite, or leave more of one transparent");
                return lines;
            }
            lines += add_objects(sprite, x, y, palette, sheet);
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
