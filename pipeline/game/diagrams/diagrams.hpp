// The diagram stage: draws diagrams with the art folder's discs and its parts named diagram-….
#pragma once

#include <array>

#include "pipeline/game/diagrams/diagram.hpp"
#include "pipeline/snes/pictures/picture.hpp"
#include "pipeline/snes/stage.hpp"

namespace xq {

/// What show_picture takes for diagrams[index]. It adds the set of discs in force.
[[nodiscard]] constexpr int diagram_picture_number(int index) {
    return 0x8000 + 2 * index;
}

/// Its name among the pictures. The constant INSET_name has its number.
[[nodiscard]] std::string diagram_name(int index);

/// The engine needs this stage's output even if there are no diagrams.
[[nodiscard]] StageOutput build_diagrams(const std::vector<Diagram>& diagrams, const art::Folder& folder,
                                         const GlyphSource& glyphs);

namespace diagrams {

/// With each art::DiscSet.
[[nodiscard]] std::array<Image, 2> draw_diagram(const Diagram& diagram, const art::Catalogue& catalogue,
                                                const GlyphSource& glyphs, Findings& findings);

}  // namespace diagrams
}  // namespace xq
