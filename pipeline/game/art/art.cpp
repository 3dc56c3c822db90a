#include "pipeline/game/art/art.hpp"

#include <algorithm>

#include "pipeline/base/parallel_map.hpp"
#include "pipeline/base/ranges.hpp"
#include "pipeline/game/art/discs.hpp"
#include "pipeline/game/cast.hpp"
#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/pictures/formats.hpp"
#include "pipeline/snes/pictures/gallery.hpp"

namespace xq {
namespace art {
namespace {

Pictures of_kind(std::vector<Picture>& pictures, Kind kind) {
    Pictures chosen;
    for (Picture& picture : pictures) {
        if (picture.kind == kind) {
            chosen.push_back(&picture);
        }
    }
    return chosen;
}

bool fits_a_card(const Picture& picture) {
    return picture.image.width == card_size && picture.image.height == card_size;
}

}  // namespace

Artwork make_artwork(const Folder& folder, const GlyphSource& glyphs, ProjectKind project) {
    Artwork artwork;
    StageOutput& output = artwork.output;
    const Catalogue& catalogue = folder.catalogue(output.findings);
    // Without one of its files, every use of that file's names would be reported as well.
    if (!catalogue.is_whole) {
        return artwork;
    }
    artwork.pictures = parallel_map(catalogue.recipes.size(), output.findings, [&](std::size_t i, Findings& findings) {
        return render(catalogue.recipes[i], catalogue, glyphs, findings);
    });
    // Card pictures come first, so that their numbers are their places in `card_pictures`.
    std::stable_partition(artwork.pictures.begin(), artwork.pictures.end(), fits_a_card);
    const auto all = [&](Kind kind) { return of_kind(artwork.pictures, kind); };
    output.append(convert_backdrops(all(Kind::backdrop)));
    output.append(convert_insets(all(Kind::inset)));
    output.append(convert_windows(all(Kind::window)));
    output.append(convert_sprites(all(Kind::sprite)));
    output.append(convert_portraits(all(Kind::portrait), face_names));
    output.append(project == ProjectKind::bare ? StageOutput() : convert_discs(all(Kind::disc)));
    Constants numbers;
    for (const auto& [prefix, kind] :
         {std::pair("BACKDROP", Kind::backdrop), {"PICTURE", Kind::inset}, {"SPRITE", Kind::sprite}}) {
        std::ranges::copy(numbered(prefix, mapped(all(kind), &Picture::name)), std::back_inserter(numbers));
    }
    output.add_include("art", numbers);
    artwork.backdrops = mapped(all(Kind::backdrop), &Picture::name);
    artwork.card_pictures =
        mapped(filtered(all(Kind::inset), [](const Picture* inset) { return fits_a_card(*inset); }), &Picture::name);
    output.findings.sort();
    return artwork;
}

}  // namespace art

Art build_art(const art::Folder& folder, const GlyphSource& glyphs, std::string_view digest, Cache& cache,
              ProjectKind project) {
    const auto make = [&]() -> Art {
        art::Artwork artwork = art::make_artwork(folder, glyphs, project);
        artwork.output.pictures = art::picture_files(artwork.pictures);
        artwork.output.gallery = art::write_gallery(artwork.pictures);
        return {std::move(artwork.output), std::move(artwork.backdrops), std::move(artwork.card_pictures)};
    };
    return cache.recall(digest, "", make, [](const Art& made) { return made.output.findings.empty(); });
}

}  // namespace xq
