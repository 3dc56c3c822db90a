// Pictures as pixels, on their way to the console's formats.
#pragma once

#include "pipeline/snes/pictures/catalogue.hpp"
#include "pipeline/snes/tiles/palettes.hpp"

namespace xq::art {

struct Picture {
    std::string name;
    Kind kind = Kind::inset;
    Location where;  ///< The recipe, or the PNG that replaces it.
    bool is_png = false;
    int reserve = card_tiles;
    Image image;  ///< Conversion replaces it with what the console shows.

    // Set by conversion.
    int tiles = 0;
    int rom_bytes = 0;
    std::vector<tiles::Palette> palettes;
};

using Pictures = std::vector<Picture*>;

/// Follows the recipe, or reads the PNG that replaces it. After an error the picture still has its size.
[[nodiscard]] Picture render(const Recipe& recipe, const Catalogue& catalogue, const GlyphSource& glyphs,
                             Findings& findings);

/// Reports a picture that the engine needs and the art folder lacks.
[[nodiscard]] Picture* require_picture(const Pictures& pictures, const std::string& name, Findings& findings);

/// "the tile at x 16, y 40 of "hall"", for the cell with that number in reading order.
[[nodiscard]] std::string describe_tile(const Picture& picture, int cell);

/// Palettes for pictures that each take all their colours from one, and the choice for each. Nothing after an error.
[[nodiscard]] std::optional<tiles::PaletteFit> share_palettes(const Pictures& pictures, int palette_count,
                                                              Findings& findings);

/// Copies the opaque pixels that land on the image.
void paste(Image& image, const Image& layer, int left, int top);

/// Leaves the picture as the console shows it with that palette.
void apply_palette(Picture& picture, const tiles::Palette& palette);

}  // namespace xq::art
