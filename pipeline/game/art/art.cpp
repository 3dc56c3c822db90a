#include "pipeline/game/art/art.hpp"

#include <algorithm>

#include "pipeline/base/parallel.hpp"
#include "pipeline/game/art/discs.hpp"
#include "pipeline/game/cast.hpp"
#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/pictures/formats.hpp"
#include "pipeline/snes/pictures/gallery.hpp"
#include "pipeline/snes/tiles/background.hpp"

namespace xq {
namespace art {
namespace {

std::vector<Picture> render_all(const Catalogue& catalogue, const GlyphSource& glyphs, Findings& findings) {
    std::vector<Picture> pictures(catalogue.recipes.size());
    std::vector<Findings> found(pictures.size());
    parallel_for(pictures.size(),
                 [&](std::size_t i) { pictures[i] = render(catalogue.recipes[i], catalogue, glyphs, found[i]); });
    for (const Findings& some : found) {
        findings.append(some);
    }
    return pictures;
}

Pictures of_kind(std::vector<Picture>& pictures, Kind kind) {
    Pictures chosen;
    for (Picture& picture : pictures) {
        if (picture.kind == kind) {
            chosen.push_back(&picture);
        }
    }
    return chosen;
}

std::vector<std::string> names_of_blobs(const StageOutput& output, std::string_view prefix) {
    std::vector<std::string> names;
    for (const NamedBytes& blob : output.blobs) {
        if (blob.name.starts_with(prefix)) {
            names.push_back(blob.name.substr(prefix.size()));
            std::replace(names.back().begin(), names.back().end(), '_', '-');
        }
    }
    return names;
}

/// A picture with an error has no blob, and passes, so that the cards which use it are not reported too.
bool is_card_picture(std::string_view blob) {
    if (blob.empty()) {
        return true;
    }
    const auto [columns, rows] = tiles::decode_map_size(blob);
    return columns * tiles::tile_size == card_size && rows * tiles::tile_size == card_size;
}

}  // namespace

Artwork make_artwork(const Folder& folder, const GlyphSource& glyphs) {
    Artwork artwork;
    StageOutput& output = artwork.output;
    const Catalogue& catalogue = folder.catalogue(output.findings);
    // Without one of its files, every use of that file's names would be reported as well.
    if (!catalogue.is_whole) {
        return artwork;
    }
    artwork.pictures = render_all(catalogue, glyphs, output.findings);
    // Card pictures come first, so that their numbers are their places in inset_names().
    std::stable_partition(artwork.pictures.begin(), artwork.pictures.end(), [](const Picture& picture) {
        return picture.image.width == card_size && picture.image.height == card_size;
    });
    const auto all = [&](Kind kind) { return of_kind(artwork.pictures, kind); };
    output.append(convert_backdrops(all(Kind::backdrop)));
    output.append(convert_insets(all(Kind::inset)));
    output.append(convert_windows(all(Kind::window)));
    output.append(convert_sprites(all(Kind::sprite)));
    output.append(convert_portraits(all(Kind::portrait), piece_names, face_names));
    output.append(convert_discs(all(Kind::disc)));
    output.assembly.push_back({"art.inc", number_pictures("BACKDROP", all(Kind::backdrop)) +
                                              number_pictures("PICTURE", all(Kind::inset)) +
                                              number_pictures("SPRITE", all(Kind::sprite))});
    output.findings.sort();
    return artwork;
}

}  // namespace art

StageOutput build_art(const art::Folder& folder, const GlyphSource& glyphs) {
    art::Artwork artwork = art::make_artwork(folder, glyphs);
    artwork.output.files.push_back({"report/gallery.inc.html", art::write_gallery(artwork.pictures)});
    return std::move(artwork.output);
}

std::vector<std::string> backdrop_names(const StageOutput& art) {
    return art::names_of_blobs(art, "backdrop_");
}

std::vector<std::string> inset_names(const StageOutput& art) {
    auto names = art::names_of_blobs(art, "picture_");
    std::erase_if(names, [&](const std::string& name) {
        return !art::is_card_picture(find_file(art.blobs, label_name("picture", name))->bytes);
    });
    return names;
}

}  // namespace xq
