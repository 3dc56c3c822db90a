#include "pipeline/snes/pictures/gallery.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pipeline/base/parallel.hpp"
#include "pipeline/snes/colour.hpp"
#include "pipeline/snes/pictures/formats.hpp"
#include "pipeline/snes/pictures/own_versions.hpp"

namespace xq::art {
namespace {

constexpr std::string_view gallery_style = R"(<style>
.gallery { display: flex; flex-wrap: wrap; gap: 16px; margin-bottom: 24px; font-size: 12px; }
.gallery figure { margin: 0; width: min-content; min-width: 96px; max-width: 100%; }
@media (max-width: 720px) { .gallery img { max-width: calc(100vw - 24px); height: auto; } }
.gallery img { display: block; image-rendering: pixelated; border-radius: 4px;
               background: repeating-conic-gradient(#b9ab94 0 25%, #c6b9a3 0 50%) 0 0 / 16px 16px; }
.gallery figcaption { padding-top: 4px; line-height: 1.5; }
.gallery meter { width: 100%; }
.gallery .palette { display: flex; margin: 2px 0; }
.gallery .palette i { width: 12px; height: 12px; }
</style>
)";

std::string swatches(const std::vector<tiles::Palette>& palettes) {
    std::string html;
    for (const tiles::Palette& palette : palettes) {
        html += "<div class=\"palette\">";
        for (const int colour : palette) {
            const Rgba c = from_bgr15(colour);
            html += fmt::format(R"(<i title="#{0:02x}{1:02x}{2:02x}" style="background:#{0:02x}{1:02x}{2:02x}"></i>)",
                                c.r, c.g, c.b);
        }
        html += "</div>";
    }
    return html;
}

std::string caption_details(const Picture& picture) {
    if (picture.kind == Kind::backdrop) {
        const int used = picture.tiles + picture.reserve + window_tiles;
        return fmt::format(
            R"(<meter max="{1}" value="{0}"></meter>Video memory: {0} of {1} background tiles ({2} its own, {3} for what )"
            "lies on it, {4} for windows). ROM: {5} bytes.{6}",
            used, background_tiles, picture.tiles, picture.reserve, window_tiles, picture.rom_bytes,
            swatches(picture.palettes));
    }
    if (picture.kind == Kind::inset) {
        return fmt::format("<br>{} tiles, {} bytes{}", picture.tiles, picture.rom_bytes, swatches(picture.palettes));
    }
    return {};
}

/// Names are checked ids, so they need no escaping.
std::string figure(const Picture& picture) {
    const int zoom = picture.image.width > 32 ? 2 : 3;
    return fmt::format(R"(<figure><a download="{5}"><img alt="{0}" width="{1}" height="{2}"></a>)"
                       "<figcaption><b>{0}</b>{3}{4}</figcaption></figure>\n",
                       picture.name, picture.image.width * zoom, picture.image.height * zoom,
                       picture.is_png ? " (PNG)" : "", caption_details(picture), png_name(picture.name));
}

/// For the kinds whose pictures are on every screen together.
std::string shared_use(Kind kind, const std::vector<const Picture*>& pictures) {
    if (kind != Kind::window && kind != Kind::sprite && kind != Kind::disc) {
        return {};
    }
    std::vector<tiles::Palette> palettes;
    int tiles = 0;
    for (const Picture* picture : pictures) {
        tiles += picture->tiles;
        if (!picture->palettes.empty() && std::ranges::count(palettes, picture->palettes[0]) == 0) {
            palettes.push_back(picture->palettes[0]);
        }
    }
    const std::string memory = kind == Kind::disc
                                   ? "Made into tiles as they are placed."
                                   : fmt::format("{} of {} tiles, on every screen.", tiles,
                                                 kind == Kind::window ? window_tiles : sprite_sheet_tiles);
    return fmt::format("<div class=\"gallery\"><div>{}{}</div></div>\n", memory, swatches(palettes));
}

}  // namespace

// Indexed, so that a picture saved from the gallery opens in an editor with its palette.
Files picture_files(const std::vector<Picture>& pictures) {
    Files files(pictures.size());
    parallel_for(pictures.size(), [&](std::size_t i) {
        files[i] = {pictures[i].name, encode_small_png(pictures[i].image)};
    });
    return files;
}

std::string write_gallery_section(std::string_view heading, const std::vector<const Picture*>& pictures) {
    if (pictures.empty()) {
        return {};
    }
    std::string figures;
    for (const Picture* picture : pictures) {
        figures += figure(*picture);
    }
    return fmt::format("<h3>{}</h3>\n{}<div class=\"gallery\">\n{}</div>\n", heading,
                       shared_use(pictures.front()->kind, pictures), figures);
}

std::string write_gallery(const std::vector<Picture>& pictures) {
    constexpr std::pair<Kind, std::string_view> sections[] = {
        {Kind::backdrop, "Screens"}, {Kind::portrait, "Portraits"}, {Kind::inset, "Insets"},
        {Kind::disc, "Discs"},       {Kind::sprite, "Sprites"},     {Kind::window, "Windows"}};
    std::string html(gallery_style);
    html +=
        "<p>Each picture is shown as the console shows it. Click one to save it; put it in art/ to replace it.</p>\n";
    for (const auto& [kind, heading] : sections) {
        std::vector<const Picture*> chosen;
        for (const Picture& picture : pictures) {
            if (picture.kind == kind) {
                chosen.push_back(&picture);
            }
        }
        html += write_gallery_section(heading, chosen);
    }
    return html;
}

}  // namespace xq::art
