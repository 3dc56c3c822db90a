#include <fmt/format.h>

#include <algorithm>

#include "pipeline/base/parallel_map.hpp"
#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/pictures/formats.hpp"
#include "pipeline/snes/tiles/background.hpp"
#include "pipeline/snes/tiles/packing.hpp"
#include "pipeline/snes/window_styles.hpp"

namespace xq::art {
namespace {

constexpr int most_recipe_colours = 256;

bool keeps_all_colours(const tiles::PaletteFit& fit, const std::vector<tiles::ColourCounts>& cells) {
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        const tiles::Palette& palette = fit.palettes[fit.choices[cell]];
        for (const auto& entry : cells[cell]) {
            if (std::ranges::find(palette, entry.first) == palette.end()) {
                return false;
            }
        }
    }
    return true;
}

/// A recipe's colours may be nudged to fit. A PNG is shown as it was painted, or refused.
std::optional<tiles::PaletteFit> fit_cells(const Picture& picture, Findings& findings) {
    const int palette_count = picture.kind == Kind::backdrop ? 4 : 2;
    const auto cells = tiles::count_cell_colours(picture.image);
    auto fit = tiles::fit_exactly(cells, palette_count, picture.is_png ? 20'000 : 300);
    if (fit.misfit < 0) {
        return fit;
    }
    const auto colours =
        std::ssize(tiles::count_colours(picture.image, 0, 0, picture.image.width, picture.image.height));
    if (colours <= (picture.is_png ? tiles::palette_colours * palette_count : most_recipe_colours)) {
        auto near = tiles::fit_nearly(cells, palette_count);
        if (!picture.is_png || keeps_all_colours(near, cells)) {
            return near;
        }
    }
    const auto crowded = std::ranges::find_if(cells, [](const auto& c) { return c.size() > tiles::palette_colours; });
    if (crowded != cells.end()) {
        findings.error("too-many-colours", picture.where,
                       fmt::format("{} has {} colours; a tile holds {}",
                                   describe_tile(picture, static_cast<int>(crowded - cells.begin())), crowded->size(),
                                   tiles::palette_colours),
                       "use fewer colours there, and save without smoothing");
    } else {
        findings.error("too-many-colours", picture.where,
                       fmt::format("{} fits in none of the picture's {} palettes of {} colours",
                                   describe_tile(picture, fit.misfit), palette_count, tiles::palette_colours),
                       "use fewer colours, or in that tile only colours that meet in other tiles too");
    }
    return std::nullopt;
}

int tile_limit(const Picture& picture) {
    constexpr int largest_inset = 256;
    return picture.kind == Kind::backdrop ? background_tiles - window_tiles - picture.reserve
                                          : std::min(picture.reserve, largest_inset);
}

StageOutput convert_backgrounds(const Pictures& pictures, const std::string& family) {
    StageOutput output;
    output.blobs = parallel_map(pictures.size(), output.findings, [&](std::size_t index, Findings& findings) {
        return NamedBytes{label_name(family, pictures[index]->name), convert_background(*pictures[index], findings)};
    });
    output.assembly.push_back({fmt::format("art_{}s.s", family), address_table("all_" + family + "s", output.blobs)});
    return output;
}

}  // namespace

std::string address_table(std::string_view label, const Files& blobs) {
    std::string text = fmt::format(".segment \"CODE\"\n.export {0}\n{0}:\n", label);
    for (const NamedBytes& blob : blobs) {
        text += fmt::format("    .import {0}: far\n    .faraddr {0}\n", blob.name);
    }
    return text;
}

std::string convert_background(Picture& picture, Findings& findings) {
    const auto fit = fit_cells(picture, findings);
    if (!fit) {
        return {};
    }
    const auto background = tiles::make_background(picture.image, *fit, tile_limit(picture));
    if (background.first_cell_past_limit >= 0) {
        findings.error("vram-full", picture.where,
                       fmt::format("video memory is full at {}: it has room for {} different tiles",
                                   describe_tile(picture, background.first_cell_past_limit), tile_limit(picture)),
                       "make more of its 8×8 tiles plain, alike or mirror images");
        return {};
    }
    std::string blob = tiles::encode_background(background);
    picture.image = tiles::to_image(background);
    picture.tiles = static_cast<int>(background.tiles.size());
    picture.rom_bytes = static_cast<int>(blob.size());
    picture.palettes = background.palettes;
    return blob;
}

StageOutput convert_backdrops(const Pictures& pictures) {
    return convert_backgrounds(pictures, "backdrop");
}

StageOutput convert_insets(const Pictures& pictures) {
    return convert_backgrounds(pictures, "picture");
}

StageOutput convert_windows(const Pictures& pictures) {
    static_assert(first_window_tile(window_styles.size()) <= window_tiles);
    StageOutput output;
    Pictures windows;
    Constants first_tiles;
    for (const auto& style : window_styles) {
        first_tiles.push_back({constant_name("WINDOW_TILE", style.name), first_window_tile(windows.size())});
        windows.push_back(require_picture(pictures, fmt::format("window-{}", style.name), output.findings));
    }
    output.add_include("art_windows", first_tiles);
    const auto fit = output.findings.has_errors() ? std::nullopt : share_palettes(windows, 1, output.findings);
    if (!fit) {
        return output;
    }
    const tiles::Palette& palette = fit->palettes.front();
    std::string bytes = tiles::encode_palette(palette) + tiles::encode_tile({});
    for (int style = 0; Picture * window : windows) {
        for (; window->tiles < 3 * window_tile_rows(style); ++window->tiles) {
            const int x = window->tiles % 3 * tiles::tile_size;
            bytes +=
                tiles::encode_tile(tiles::cut_tile(window->image, x, window->tiles / 3 * tiles::tile_size, palette));
        }
        apply_palette(*window, palette);
        ++style;
    }
    output.blobs.push_back({windows_blob, tiles::pack(bytes)});
    for (int style = 0; auto& shown : decode_windows(output.blobs.back().bytes)) {
        windows[style++]->image = std::move(shown);
    }
    return output;
}

std::vector<Image> decode_windows(std::string_view blob) {
    const std::string bytes = tiles::unpack(blob);
    const auto palette = tiles::decode_palette(bytes);
    std::vector<Image> windows;
    for (int style = 0; style < std::ssize(window_styles); ++style) {
        Image& image = windows.emplace_back(3 * tiles::tile_size, 3 * tiles::tile_size);
        for (int cell = 0; cell < 9; ++cell) {
            const bool is_flipped = cell >= 3 * window_tile_rows(style);
            const std::size_t number = first_window_tile(style) + (is_flipped ? cell % 3 : cell);
            const auto tile = tiles::decode_tile(bytes.substr(tiles::palette_bytes + number * tiles::tile_bytes));
            tiles::paste_tile(image, cell % 3 * tiles::tile_size, cell / 3 * tiles::tile_size,
                              tiles::flipped(tile, is_flipped ? tiles::map_flip_y : 0), palette);
        }
    }
    return windows;
}

}  // namespace xq::art
