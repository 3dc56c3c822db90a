// Where a diagram's cells go, with the largest discs that fit.
#pragma once

#include "pipeline/drawing/geometry.hpp"
#include "pipeline/game/art/discs.hpp"
#include "pipeline/game/diagrams/diagram.hpp"

namespace xq::diagrams {

struct Layout {
    art::DiscSize discs;
    int pitch = 0;
    std::vector<std::vector<recipes::Point>> centres;  ///< Each in the middle of a pixel.

    [[nodiscard]] recipes::Point centre(Diagram::Place place) const { return centres[place.row][place.column]; }
};

[[nodiscard]] bool row_fits(const std::vector<Diagram::Cell>& row);
[[nodiscard]] Layout lay_out(const Diagram& diagram);

}  // namespace xq::diagrams
