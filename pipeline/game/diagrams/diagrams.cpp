#include "pipeline/game/diagrams/diagrams.hpp"

#include <fmt/format.h>

#include "pipeline/base/parallel_map.hpp"
#include "pipeline/snes/pictures/formats.hpp"
#include "pipeline/snes/pictures/gallery.hpp"

namespace xq {

std::string diagram_name(int index) {
    return fmt::format("diagram-{}", index + 1);
}

StageOutput build_diagrams(const std::vector<Diagram>& diagrams, const art::Folder& folder, const GlyphSource& glyphs) {
    Findings of_the_art;
    const art::Catalogue& catalogue = folder.catalogue(of_the_art);
    if (!catalogue.is_whole) {
        return {.findings = of_the_art};
    }
    StageOutput output;
    std::vector<art::Picture> pictures(diagrams.size());
    auto blobs = parallel_map(diagrams.size(), output.findings, [&](std::size_t i, Findings& findings) {
        auto [characters, with_pictures] = diagrams::draw_diagram(diagrams[i], catalogue, glyphs, findings);
        pictures[i] = {.name = diagram_name(i), .where = diagrams[i].where, .image = std::move(characters)};
        art::Picture twin{
            .name = pictures[i].name + "-picture", .where = diagrams[i].where, .image = std::move(with_pictures)};
        return Files{{fmt::format("diagram_{}", i), art::convert_background(pictures[i], findings)},
                     {fmt::format("diagram_{}_picture", i), art::convert_background(twin, findings)}};
    });
    std::vector<const art::Picture*> shown;
    for (std::size_t i = 0; i < diagrams.size(); ++i) {
        std::ranges::move(blobs[i], std::back_inserter(output.blobs));
        output.constants.push_back({constant_name("INSET", pictures[i].name), diagram_picture_number(i)});
        shown.push_back(&pictures[i]);
    }
    output.findings.sort();
    output.assembly.push_back({"art_diagrams.s", art::address_table("all_diagrams", output.blobs)});
    output.add_include("art_diagrams", {{"DIAGRAM_FLAG", diagram_picture_number(0)}});
    output.pictures = art::picture_files(pictures);
    output.gallery = art::write_gallery_section("Diagrams", shown);
    return output;
}

}  // namespace xq
