// A picture as tiles, a map and palettes.
#pragma once

#include <utility>

#include "pipeline/snes/tiles/palettes.hpp"

namespace xq::tiles {

struct Background {
    Grid<int> map;  ///< Map entries, with tiles and palettes counted from 0.
    std::vector<Tile> tiles;
    std::vector<Palette> palettes;

    /// The cell at which the tiles ran out, or -1.
    int first_cell_past_limit = -1;
};

/// The colours of each cell, in reading order.
[[nodiscard]] std::vector<ColourCounts> count_cell_colours(const Image& image);

/// Stores a tile and its mirror images once. Stops at the first cell that would need more than `limit` tiles.
[[nodiscard]] Background make_background(const Image& image, const PaletteFit& fit, int limit);

[[nodiscard]] Image to_image(const Background& background);

/// The layout is in engine/gfx/pictures.s.
[[nodiscard]] std::string encode_background(const Background& background);
[[nodiscard]] Background decode_background(std::string_view bytes);

struct BackgroundSize {
    int width = 0;
    int height = 0;
    int tiles = 0;
};
/// Quicker than decoding all of it.
[[nodiscard]] BackgroundSize decode_size(std::string_view bytes);

}  // namespace xq::tiles
