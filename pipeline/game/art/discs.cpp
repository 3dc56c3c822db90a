// Discs are cut into quads of 4×4 pixels, from which the console makes tiles. engine/gfx/discs.s has the layout.
#include "pipeline/game/art/discs.hpp"

#include <fmt/format.h>

#include "pipeline/base/bytes.hpp"
#include "pipeline/game/cast.hpp"
#include "pipeline/snes/assembly.hpp"

namespace xq::art {
namespace {

constexpr int quad_size = 4;
constexpr int quad_bytes = 16;
constexpr int numbers_per_size = 32;
constexpr int numbers_per_set = numbers_per_size * disc_sizes.size();
constexpr int drawn_discs = back_disc + plain_discs.size();
constexpr int palette_offset = quad_bytes;
constexpr int index_offset = palette_offset + tiles::palette_bytes;
constexpr std::size_t largest_blob = 32768;

/// What follows DISC_NONE in a size's numbers: the moods that lie over a medium disc's face, and how the pieces move.
std::vector<std::string_view> extra_discs(const DiscSize& size) {
    if (size.name == "small") {
        return {"face-red-happy",   "face-red-worried",   "face-red-surprised",   "face-red-dizzy",
                "face-black-happy", "face-black-worried", "face-black-surprised", "face-black-dizzy"};
    }
    if (size.name == "large") {
        return {"moves-general",     "moves-advisor",
                "moves-elephant",    "moves-chariot",
                "moves-horse",       "moves-cannon",
                "moves-soldier",     "moves-soldier-across",
                "moves-far-soldier", "moves-far-soldier-across",
                "moves-banqi-cannon"};
    }
    return {};
}

/// The top half of a tile that shows the quad twice, side by side; the console masks off the side it needs.
std::string encode_quad(const Image& image, int x, int y, const tiles::Palette& palette) {
    tiles::Tile tile = tiles::cut_tile(image, x, y, palette);
    for (std::size_t i = 0; i < tile.size(); ++i) {
        tile[i] = tile[i & ~std::size_t{quad_size}];
    }
    const std::string bytes = tiles::encode_tile(tile);
    return bytes.substr(0, quad_bytes / 2) + bytes.substr(tiles::tile_bytes / 2, quad_bytes / 2);
}

class DiscBlob {
public:
    explicit DiscBlob(const tiles::Palette& palette) : palette_(palette), bytes_(quad_bytes, '\0') {
        offsets_[bytes_] = 0;
        bytes_ += tiles::encode_palette(palette);
        bytes_.resize(index_offset + 2 * 2 * numbers_per_set);
    }

    void add(int number, const Image& image) {
        std::string list;
        put_u16(list, image.width / quad_size);
        for (int y = 0; y < image.height; y += quad_size) {
            for (int x = 0; x < image.width; x += quad_size) {
                put_u16(list, store(encode_quad(image, x, y, palette_)));
            }
        }
        const int offset = store(list);
        set_u16(bytes_, index_offset + 2 * number, offset);
    }

    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    int store(const std::string& data) {
        const auto [entry, is_new] = offsets_.emplace(data, static_cast<int>(bytes_.size()));
        if (is_new) {
            bytes_ += data;
        }
        return entry->second;
    }

    const tiles::Palette& palette_;
    std::string bytes_;
    std::map<std::string, int> offsets_;
};

Constants disc_constants() {
    Constants constants = {{"DISCS_PALETTE", palette_offset},
                           {"DISCS_INDEX", index_offset},
                           {"DISCS_PER_SET", numbers_per_set},
                           {"DISC_NONE", drawn_discs}};
    for (int i = 0; i < std::ssize(disc_sizes); ++i) {
        const auto name = constant_name("DISC", disc_sizes[i].name);
        constants.insert(constants.end(), {{name, i * numbers_per_size}, {name + "_PIXELS", disc_sizes[i].pixels}});
        int number = i * numbers_per_size + drawn_discs;
        for (const std::string_view extra : extra_discs(disc_sizes[i])) {
            constants.push_back({constant_name("DISC", extra), ++number});
        }
    }
    for (int i = 0; i < std::ssize(plain_discs); ++i) {
        constants.push_back({constant_name("DISC", plain_discs[i]), back_disc + i});
    }
    return constants;
}

}  // namespace

std::string disc_name(const DiscSize& size, int disc, DiscSet set) {
    if (disc >= back_disc) {
        return fmt::format("disc-{}-{}", size.name, plain_discs.at(disc - back_disc));
    }
    return fmt::format("disc-{}-{}{}", size.name, piece_names.at(disc), set == DiscSet::pictures ? "-picture" : "");
}

StageOutput convert_discs(const Pictures& pictures) {
    StageOutput output;
    output.add_include("art_discs", disc_constants());
    const auto fit = share_palettes(pictures, 1, output.findings);
    if (!fit) {
        return output;
    }
    DiscBlob blob(fit->palettes.front());
    for (int number = 0; number < 2 * numbers_per_set; ++number) {
        const DiscSize& size = disc_sizes[number % numbers_per_set / numbers_per_size];
        const int disc = number % numbers_per_size;
        if (disc == drawn_discs) {
            blob.add(number, Image(size.pixels, size.pixels));
        }
        const auto extras = extra_discs(size);
        if (disc == drawn_discs || disc > drawn_discs + std::ssize(extras)) {
            continue;
        }
        const std::string name = disc < drawn_discs
                                     ? disc_name(size, disc, static_cast<DiscSet>(number / numbers_per_set))
                                     : fmt::format("disc-{}-{}", size.name, extras[disc - drawn_discs - 1]);
        if (Picture* picture = require_picture(pictures, name, output.findings)) {
            apply_palette(*picture, fit->palettes.front());
            blob.add(number, picture->image);
            if (blob.bytes().size() > largest_blob) {
                output.findings.error("bank-full", picture->where,
                                      fmt::format("the discs pass their {} bytes at \"{}\"", largest_blob, name),
                                      "give the discs of one size the same rim, which is then stored once");
                return output;
            }
        }
    }
    output.blobs.push_back({"art_discs", blob.bytes()});
    return output;
}

}  // namespace xq::art
