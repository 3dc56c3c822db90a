#include "pipeline/snes/pictures/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "pipeline/base/ranges.hpp"
#include "pipeline/drawing/painter.hpp"
#include "pipeline/snes/colour.hpp"
#include "pipeline/snes/tiles/background.hpp"

namespace xq::art {
namespace {

Image read_replacement(const Recipe& recipe, Findings& findings) {
    const Location where{recipe.replacement->name};
    std::string cause;
    auto image = decode_png(recipe.replacement->bytes, cause);
    if (!image) {
        findings.error("png", where, fmt::format("this PNG cannot be read: {}", cause),
                       "save it again, or remove it to use the recipe");
    } else if (image->width != recipe.width || image->height != recipe.height) {
        findings.error("picture-size", where,
                       fmt::format("this PNG is {}×{}; \"{}\" is {}×{}", image->width, image->height, recipe.name,
                                   recipe.width, recipe.height),
                       fmt::format("save it at {}×{}, not enlarged", recipe.width, recipe.height));
    } else {
        return std::move(*image);
    }
    return {recipe.width, recipe.height};
}

/// The first cell at which `known` and the picture's colours so far are too many for a palette.
int first_cell_over(const Picture& picture, std::set<int> known) {
    const auto cells = tiles::count_cell_colours(picture.image);
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        for (const auto& entry : cells[cell]) {
            known.insert(entry.first);
        }
        if (known.size() > tiles::palette_colours) {
            return static_cast<int>(cell);
        }
    }
    return 0;
}

/// Recipes are fitted first, so that the blame falls on the PNG which brought the extra colours.
void report_shared_colours(Pictures pictures, int palette_count, int attempts, Findings& findings) {
    std::stable_partition(pictures.begin(), pictures.end(), [](const Picture* p) { return !p->is_png; });
    std::vector<tiles::ColourCounts> counts;
    tiles::Palette last_palette;
    for (const Picture* picture : pictures) {
        counts.push_back(tiles::count_colours(picture->image, 0, 0, picture->image.width, picture->image.height));
        const auto fit = tiles::fit_exactly(counts, palette_count, attempts);
        if (fit.misfit < 0) {
            last_palette = fit.palettes.back();
            continue;
        }
        const bool is_own_fault = counts.back().size() > tiles::palette_colours;
        const int cell = first_cell_over(
            *picture, is_own_fault ? std::set<int>{} : std::set<int>(last_palette.begin(), last_palette.end()));
        findings.error("too-many-colours", picture->where,
                       is_own_fault
                           ? fmt::format("{} brings the picture past {} colours; it has {}",
                                         describe_tile(*picture, cell), tiles::palette_colours, counts.back().size())
                           : fmt::format("{} has a colour with no room left; pictures of this kind share {} × {}",
                                         describe_tile(*picture, cell), palette_count, tiles::palette_colours),
                       is_own_fault ? "use fewer colours" : "use the colours that the gallery shows for the others");
        counts.pop_back();
    }
}

}  // namespace

Picture render(const Recipe& recipe, const Catalogue& catalogue, const GlyphSource& glyphs, Findings& findings) {
    Picture picture{.name = recipe.name, .kind = recipe.kind, .where = recipe.where, .reserve = recipe.reserve};
    if (recipe.replacement != nullptr) {
        picture.where = {recipe.replacement->name};
        picture.is_png = true;
        picture.image = read_replacement(recipe, findings);
        return picture;
    }
    if (recipe.steps->empty()) {
        findings.error("recipe", recipe.where, fmt::format("\"{}\" has nothing to show", recipe.name),
                       fmt::format("give it steps under draw:, or add art/{}.png", recipe.name));
    }
    picture.image = recipes::draw(*recipe.steps, {recipe.width, recipe.height, recipe.variables},
                                  recipe.library ? *recipe.library : catalogue.library, glyphs, findings);
    return picture;
}

Picture* require_picture(const Pictures& pictures, const std::string& name, Findings& findings) {
    const auto found = std::ranges::find(pictures, name, &Picture::name);
    if (found == pictures.end()) {
        findings.error("missing-picture", {"art"}, fmt::format("the cartridge needs a picture \"{}\"", name),
                       "put its entry back under pictures:, with the kind that its name starts with");
        return nullptr;
    }
    return *found;
}

std::string describe_tile(const Picture& picture, int cell) {
    const int columns = (picture.image.width + tiles::tile_size - 1) / tiles::tile_size;
    return fmt::format("the tile at x {}, y {} of \"{}\"", cell % columns * tiles::tile_size,
                       cell / columns * tiles::tile_size, picture.name);
}

std::optional<tiles::PaletteFit> share_palettes(const Pictures& pictures, int palette_count, Findings& findings) {
    constexpr int attempts = 5000;
    auto counts = mapped(pictures, [&](const Picture* picture) {
        return tiles::count_colours(picture->image, 0, 0, picture->image.width, picture->image.height);
    });
    auto fit = tiles::fit_exactly(counts, palette_count, attempts);
    if (fit.misfit >= 0) {
        report_shared_colours(pictures, palette_count, attempts, findings);
        return std::nullopt;
    }
    return fit;
}

void paste(Image& image, const Image& layer, int left, int top) {
    for (int y = 0; y < layer.height; ++y) {
        for (int x = 0; x < layer.width; ++x) {
            if (tiles::is_opaque(layer.at(x, y)) && image.contains(left + x, top + y)) {
                image.at(left + x, top + y) = layer.at(x, y);
            }
        }
    }
}

void apply_palette(Picture& picture, const tiles::Palette& palette) {
    for (Rgba& pixel : picture.image.pixels) {
        pixel = tiles::is_opaque(pixel) ? with_depth(pixel, colour_bits) : Rgba{};
    }
    picture.palettes = {palette};
}

}  // namespace xq::art
