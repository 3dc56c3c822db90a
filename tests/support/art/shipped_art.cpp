#include "tests/support/art/shipped_art.hpp"

#include <random>
#include <stdexcept>

#include "tests/support/environment.hpp"

namespace xq::test {

const Files& art_files() {
    static const Files files = [] {
        Findings findings;
        return read_folder(source_dir(), "art", {".yaml", ".png"}, findings);
    }();
    return files;
}

std::optional<Bitmap> patterned_glyph(char32_t character) {
    if (character < U'一' || character > U'鿿') {
        return std::nullopt;
    }
    std::mt19937 random(character);
    Bitmap glyph(11, 11);
    for (auto& pixel : glyph.pixels) {
        pixel = random() % 2;
    }
    return glyph;
}

const art::Artwork& shipped_art() {
    static const art::Artwork artwork = art::make_artwork(art::Folder(art_files()), patterned_glyph);
    return artwork;
}

const art::Picture& picture_named(const art::Artwork& artwork, std::string_view name) {
    for (const art::Picture& picture : artwork.pictures) {
        if (picture.name == name) {
            return picture;
        }
    }
    throw std::out_of_range("no picture is named " + std::string(name));
}

Diagram parse_diagram(const std::string& text, Findings& findings) {
    return read_diagram(yaml::parse({"rules.yaml", text}, findings).value(), findings);
}

}  // namespace xq::test
