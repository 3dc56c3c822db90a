// The kinds of window. Each is the picture "window-NAME", cut into rows of three tiles.
#pragma once

#include <array>

#include "pipeline/text/load/conventions.hpp"

namespace xq {

/// A plate's thin frame lets a line of text fit in three cells.
inline constexpr std::array<WindowStyle, 4> window_styles = {
    {{"paper", 4}, {"dark", 4}, {"paper-plate", 2}, {"dark-plate", 2}}};
inline constexpr int paper_window = 0;
inline constexpr int dark_window = 1;
inline constexpr int lit_window = 2;

/// A plate's bottom is its top upside down, for want of tiles.
[[nodiscard]] constexpr int window_tile_rows(int style) {
    return style > dark_window ? 2 : 3;
}

/// Tile 0 is empty.
[[nodiscard]] constexpr int first_window_tile(int style) {
    return style == 0 ? 1 : first_window_tile(style - 1) + 3 * window_tile_rows(style - 1);
}

}  // namespace xq
