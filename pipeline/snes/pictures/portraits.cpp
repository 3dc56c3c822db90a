// One blob a speaker. The later faces are packed against the first, so they cost little more than what differs.
#include <fmt/format.h>

#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/pictures/formats.hpp"
#include "pipeline/snes/tiles/packing.hpp"

namespace xq::art {
namespace {

/// The faces share a palette when they can, so that their tiles are alike too.
std::optional<tiles::Palette> face_palette(Picture& face, const std::optional<tiles::PaletteFit>& shared,
                                           Findings& findings) {
    const auto fit = shared ? shared : share_palettes({&face}, 1, findings);
    return fit ? std::optional(fit->palettes.front()) : std::nullopt;
}

std::string encode_face(Picture& face, const tiles::Palette& palette) {
    std::string bytes = tiles::encode_palette(palette);
    for (int y = 0; y < portrait_size; y += tiles::tile_size) {
        for (int x = 0; x < portrait_size; x += tiles::tile_size) {
            bytes += tiles::encode_tile(tiles::cut_tile(face.image, x, y, palette));
            ++face.tiles;
        }
    }
    apply_palette(face, palette);
    return bytes;
}

std::string encode_faces(const Pictures& faces, Findings& findings) {
    Findings not_shared;
    const auto shared = share_palettes(faces, 1, not_shared);
    std::string blob;
    std::string first;
    for (Picture* face : faces) {
        const auto palette = face_palette(*face, shared, findings);
        if (!palette) {
            continue;
        }
        const std::string bytes = encode_face(*face, *palette);
        const std::string packed = tiles::pack(bytes, first);
        if (first.empty()) {
            first = bytes;
        }
        face->rom_bytes = static_cast<int>(packed.size());
        blob += packed;
    }
    return blob;
}

}  // namespace

StageOutput convert_portraits(const Pictures& pictures, const std::vector<std::string>& speakers,
                              const std::vector<std::string>& face_names) {
    StageOutput output;
    for (const std::string_view speaker : speakers) {
        Pictures faces;
        for (const std::string_view face : face_names) {
            faces.push_back(require_picture(pictures, fmt::format("portrait-{}-{}", speaker, face), output.findings));
        }
        std::erase(faces, nullptr);
        output.blobs.push_back({label_name("portraits", speaker), encode_faces(faces, output.findings)});
    }
    output.assembly.push_back({"art_portraits.s", address_table("all_portraits", output.blobs)});
    return output;
}

}  // namespace xq::art
