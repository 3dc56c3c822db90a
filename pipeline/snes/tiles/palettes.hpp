// Shares a few palettes among many tiles, each of which must take all its colours from one.
#pragma once

#include <utility>
#include <vector>

#include "pipeline/snes/tiles/tile.hpp"

namespace xq::tiles {

/// How many pixels have each 15-bit colour, in order of colour.
using ColourCounts = std::vector<std::pair<int, int>>;

[[nodiscard]] ColourCounts count_colours(const Image& image, int x, int y, int width, int height);

struct PaletteFit {
    std::vector<Palette> palettes;
    std::vector<int> choices;  ///< Each tile's palette.
    int misfit = -1;           ///< If not negative, a tile for which no palette has room; the rest is then empty.
};

/// Keeps every colour. The problem is NP-hard, so the search gives up after `attempts` steps.
[[nodiscard]] PaletteFit fit_exactly(const std::vector<ColourCounts>& tiles, int palette_count, int attempts);

/// Always succeeds, by dropping the colours that are missed least.
[[nodiscard]] PaletteFit fit_nearly(const std::vector<ColourCounts>& tiles, int palette_count);

}  // namespace xq::tiles
