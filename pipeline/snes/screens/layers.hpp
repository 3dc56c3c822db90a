// A staged screen as the pieces of art that make it up. The proof viewer's tables, the painter and the web pages all
// go by these.
#pragma once

#include "pipeline/snes/screens/staging.hpp"

namespace xq::screens {

/// One sprite, portrait, picture or disc. A row of sprites and a game's pieces are each one figure of many parts.
struct Part {
    int figure = 0;
    Look::Kind kind = Look::Kind::room;
    int x = 0;  ///< Of a sprite's middle, and of anything else's corner.
    int y = 0;
    FigureArt art;
    int piece = 0;          ///< Its number, for a disc.
    bool is_whole = false;  ///< It is all of its figure, which looks as it typically does.
};

/// The first is in front.
[[nodiscard]] std::vector<Part> parts_of(const Conventions& conventions, const BoxSet& set, const Stage& stage);

[[nodiscard]] bool is_in_front(const BoxSet& set, const Figure& figure);

struct Layer {
    enum class Kind {
        behind,    ///< The same area of the art, over black.
        window,    ///< The art's nine tiles, stretched over the area.
        inset,     ///< From the area's corner. The first layer shows through its holes.
        centred,   ///< On the area's middle.
        mirrored,  ///< The same.
    };

    Kind kind = Kind::centred;
    std::string art;  ///< A picture's name. One that the art lacks is left out.
    Rect area;
};

/// From the back to the front, with whatever sways at rest.
[[nodiscard]] std::vector<Layer> stage_layers(const Conventions& conventions, const BoxSet& set, const Stage& stage);

/// The name of the picture of whoever speaks, which stands at `portrait_beside`; or "".
[[nodiscard]] std::string speaker_picture(const Conventions& conventions, const std::string& speaker,
                                          const std::string& face);

/// Shows in a slot that has another page to come.
[[nodiscard]] Layer page_arrow(const BoxSet& set, int slot);

}  // namespace xq::screens
