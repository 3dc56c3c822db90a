// The art stage: recipes and PNGs to the cartridge's pictures.
#pragma once

#include "pipeline/game/identity.hpp"
#include "pipeline/snes/pictures/picture.hpp"
#include "pipeline/snes/stage.hpp"

namespace xq {

struct Art {
    StageOutput output;
    // A name's index is its number in the engine.
    std::vector<std::string> backdrops;
    std::vector<std::string> card_pictures;
};

/// `digest` is of the folder's files, the fonts and the kind of project.
[[nodiscard]] Art build_art(const art::Folder& folder, const GlyphSource& glyphs, std::string_view digest, Cache& cache,
                            ProjectKind project = ProjectKind::xiangqi);

namespace art {

struct Artwork : Art {
    std::vector<Picture> pictures;  ///< As the console shows them.
};

/// The stage without its gallery and its cache.
[[nodiscard]] Artwork make_artwork(const Folder& folder, const GlyphSource& glyphs,
                                   ProjectKind project = ProjectKind::xiangqi);

}  // namespace art
}  // namespace xq
