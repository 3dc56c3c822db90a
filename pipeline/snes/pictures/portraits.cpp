// One blob a portrait. The later faces are packed against the first, so they cost little more than what differs.
#include <fmt/format.h>

#include <map>

#include "pipeline/base/ranges.hpp"
#include "pipeline/base/suggest.hpp"
#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/pictures/formats.hpp"
#include "pipeline/snes/tiles/packing.hpp"

namespace xq::art {
namespace {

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

/// `faces` has null for each that is not drawn, but for the first.
std::string encode_faces(const Pictures& faces, Findings& findings) {
    // The faces share a palette when they can, so that their tiles are alike too.
    Findings not_shared;
    const auto shared = share_palettes(filtered(faces, std::identity()), 1, not_shared);
    std::string blob;
    std::string first;
    for (Picture* face : faces) {
        if (face == nullptr) {
            blob += tiles::pack(first, first);
        } else if (const auto fit = shared ? shared : share_palettes({face}, 1, findings)) {
            const std::string bytes = encode_face(*face, fit->palettes.front());
            const std::string packed = tiles::pack(bytes, first);
            first = first.empty() ? bytes : first;
            face->rom_bytes = static_cast<int>(packed.size());
            blob += packed;
        }
    }
    return blob;
}

std::map<std::string, Pictures> group_faces(const Pictures& pictures, const std::vector<std::string>& face_names,
                                            Findings& findings) {
    std::map<std::string, Pictures> portraits;
    for (Picture* picture : pictures) {
        const auto start = portrait_stem.size();
        const auto end = picture->name.rfind('-');
        const auto face_name = picture->name.substr(end + 1);
        const auto face = std::ranges::find(face_names, face_name);
        if (picture->name.starts_with(portrait_stem) && end > start && face != face_names.end()) {
            auto& faces =
                portraits.try_emplace(picture->name.substr(start, end - start), face_names.size()).first->second;
            faces[face - face_names.begin()] = picture;
        } else {
            findings.error("unknown-picture", picture->where,
                           fmt::format("\"{}\" does not say whose portrait it is, and with which face", picture->name),
                           fmt::format("name it {}; for the face, {}", portrait_name("CHARACTER", "FACE"),
                                       suggest(face_name, face_names)));
        }
    }
    return portraits;
}

}  // namespace

std::string portrait_name(std::string_view portrait, std::string_view face) {
    return fmt::format("{}{}-{}", portrait_stem, portrait, face);
}

std::string portrait_blob(std::string_view portrait) {
    return label_name("portraits", portrait);
}

StageOutput convert_portraits(const Pictures& pictures, const std::vector<std::string>& face_names) {
    StageOutput output;
    const auto portraits = group_faces(pictures, face_names, output.findings);
    std::vector<std::string> whole;
    for (const auto& [name, faces] : portraits) {
        if (faces.front() != nullptr) {
            output.blobs.push_back({portrait_blob(name), encode_faces(faces, output.findings)});
            whole.push_back(name);
        }
    }
    for (const auto& [name, faces] : portraits) {
        if (faces.front() == nullptr) {
            output.findings.error(
                "missing-picture", (*std::ranges::find_if(faces, std::identity()))->where,
                fmt::format(R"(the portrait "{}" has no face "{}", which stands in for all that are not drawn)", name,
                            face_names.front()),
                fmt::format("add art/{}.png, or mend the name; {}", portrait_name(name, face_names.front()),
                            suggest(name, whole)));
        }
    }
    output.constants = numbered(portrait_prefix, whole);
    return output;
}

}  // namespace xq::art
