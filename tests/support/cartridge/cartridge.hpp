// The built cartridge, for any test that runs it.
#pragma once

#include <string_view>

#include "rom/host/console.hpp"

namespace xq::test {

/// out/xiangqi-pack.sfc, or the ROM that $XQ_ROM names. It is read once.
[[nodiscard]] const host::Cartridge& built_cartridge();

/// Runs until the screen is fully lit and has nothing left to upload. Throws if that takes ten seconds, or if a
/// string has reached another box than its own.
void settle(host::Console& console);

/// From the title, by pad. A new cartridge keeps its language and characters, for one who has played before; a used one
/// goes on with the player who saved last. Throws if the hall does not open.
void go_to_hall(host::Console& console);

/// A rectangle of the last frame, row by row.
[[nodiscard]] std::vector<std::uint16_t> screen_pixels(const host::Console& console, int x, int y, int width,
                                                       int height);

/// The same for a box at its first place on a screen, named as in the symbols: ("HALL", "HALL_ITEM").
[[nodiscard]] std::vector<std::uint16_t> slot_pixels(const host::Console& console, const std::string& screen,
                                                     const std::string& box);

/// Writes out/screenshots/NAME.png, three times as large as the screen.
void save_screenshot(const host::Console& console, std::string_view name);

}  // namespace xq::test
