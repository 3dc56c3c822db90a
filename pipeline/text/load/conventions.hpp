// What the text stages are told of the game and of the console, as they know neither.
#pragma once

#include <string>
#include <vector>

namespace xq {

/// What text is shown on. Sizes are in pixels.
struct Display {
    int width = 0;
    int height = 0;
    int cell_size = 1;    ///< No two boxes share a cell, and each cell with ink takes a tile.
    int colour_bits = 8;  ///< For each channel.
    int tiles = 0;        ///< For all the text of one screen.
    int inks = 0;
    int longest_side = 0;  ///< Of a box.
};

/// How much the packed text has room for.
struct TextLimits {
    std::size_t languages = 0;
    std::size_t tag_length = 0;
    std::size_t strings = 0;
    std::size_t arguments = 0;
    std::size_t values = 0;  ///< Of one argument.
};

struct Conventions {
    std::string source_language;
    std::string reference_language;  ///< Shown beside the source, for those who do not read that.
    std::vector<std::string> speakers;
    std::vector<std::string> faces;  ///< The first is the usual one.
    Display display;
    TextLimits limits;
};

}  // namespace xq
