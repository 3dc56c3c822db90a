// Where each part of a screen lies, what is in whose way, and how far a box can grow.
#pragma once

#include <string>

#include "pipeline/text/load/boxes.hpp"

namespace xq {

[[nodiscard]] Rect slot_area(const BoxSet& set, const Slot& slot);
[[nodiscard]] Rect figure_area(const BoxSet& set, const Figure& figure);

/// With its frame, in whole cells unless it is painted. A menu's ends below `last_slot`, if that is given.
[[nodiscard]] Rect window_area(const BoxSet& set, int window, int last_slot = no_slot);

/// The whole cells that hold these pixels within a frame.
[[nodiscard]] Rect framed(const Rect& contents, int frame, const Display& display);

/// Reports whatever overlaps, runs together, or leaves the picture that a television shows.
void check_clashes(const BoxSet& set, Findings& findings);

enum class Axis { width, height };

struct Room {
    int pixels = 0;        ///< The most that the box can measure, on all of its screens.
    std::string obstacle;  ///< What it would meet beyond that.
};

[[nodiscard]] Room room_for(const BoxSet& set, int box, Axis axis);

}  // namespace xq
