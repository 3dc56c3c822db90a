// The art stage: recipes and PNGs to the cartridge's pictures.
#pragma once

#include "pipeline/snes/pictures/picture.hpp"
#include "pipeline/snes/stage.hpp"

namespace xq {

/// The output's file is "report/gallery.inc.html".
[[nodiscard]] StageOutput build_art(const art::Folder& folder, const GlyphSource& glyphs);

/// The backdrops, and the insets of a card's size, in a stage's output. A name's index is its number in the engine.
[[nodiscard]] std::vector<std::string> backdrop_names(const StageOutput& art);
[[nodiscard]] std::vector<std::string> inset_names(const StageOutput& art);

namespace art {

struct Artwork {
    std::vector<Picture> pictures;  ///< As the console shows them.
    StageOutput output;
};

/// The stage without its gallery.
[[nodiscard]] Artwork make_artwork(const Folder& folder, const GlyphSource& glyphs);

}  // namespace art
}  // namespace xq
