// What the text stages are told of the game and of the console, as they know neither.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "pipeline/text/load/needs.hpp"

namespace xq {

struct WindowStyle {
    std::string_view name;
    int frame = 0;  ///< Its thickness.
};

/// What text is shown on. Sizes are in pixels.
struct Display {
    int width = 0;
    int height = 0;
    int cell_size = 1;    ///< No two boxes share a cell, and each cell with ink takes a tile.
    int colour_bits = 8;  ///< For each channel.
    int tiles = 0;        ///< For all the text of one screen.
    int inks = 0;
    int longest_side = 0;  ///< Of a box.
    int margin = 0;        ///< What a television may hide at each edge.
    std::span<const WindowStyle> window_styles;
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
    std::string piece_letters;         ///< By which a figure of pieces names them, in the order of their numbers.
    std::u32string shared_ideographs;  ///< Right in either script of Chinese, though one's character set lacks them.
    Needs needs;
};

}  // namespace xq
