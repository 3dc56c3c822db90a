// Turns laid-out lines into what the console plays.
#pragma once

#include <vector>

#include "pipeline/snes/banks/font_bank.hpp"
#include "pipeline/text/layout/page.hpp"

namespace xq {

/// A line's run, which starts with the pen at (x, y).
struct PlacedRun {
    int x = 0;
    int y = 0;
    CodeRun run;
};

/// The page's lines that have glyphs. They are in reading order, so that the typewriter follows the reader's eye.
[[nodiscard]] std::vector<PlacedRun> page_runs(const Page& page, bool right_to_left, FontBank& font);

}  // namespace xq
