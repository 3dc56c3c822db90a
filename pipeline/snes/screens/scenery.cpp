#include "pipeline/snes/screens/scenery.hpp"

#include <cmath>

#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/pictures/formats.hpp"
#include "pipeline/snes/tiles/background.hpp"

namespace xq::screens {
namespace {

double luminance(Rgba colour) {
    const auto linear = [](int level) {
        const double share = level / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b);
}

}  // namespace

int within_tiles(int at, int length) {
    constexpr int tile = tiles::tile_size;
    return at % tile + (at < tile ? 0 : at < length - tile ? tile : 2 * tile);
}

double contrast(Rgba a, Rgba b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

Scenery::Scenery(std::function<std::string_view(const std::string&)> blob)
    : blob_(std::move(blob)), windows_(art::decode_windows(blob_(art::windows_blob))) {}

Rgba Scenery::window_pixel(const Frame& frame, int x, int y) const {
    return windows_.at(frame.style)
        .at(within_tiles(x - frame.area.left, frame.area.width()),
            within_tiles(y - frame.area.top, frame.area.height()));
}

Image Scenery::ground(const Rect& area, const Frame& frame, const std::string& backdrop) {
    Image ground(area.width(), area.height());
    const bool is_painted = frame.style == Window::painted;
    auto& picture = backdrops_[backdrop];
    if (is_painted && picture.pixels.empty()) {
        picture = tiles::to_image(tiles::decode_background(blob_(label_name("backdrop", backdrop))));
    }
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            Rgba& pixel = ground.at(x - area.left, y - area.top);
            if (is_painted && picture.contains(x, y)) {
                pixel = picture.at(x, y);
                pixel.a = 255;  // Behind a backdrop there is only black.
            } else if (!is_painted && frame.area.holds({x, y, x + 1, y + 1})) {
                pixel = window_pixel(frame, x, y);
            }
        }
    }
    return ground;
}

}  // namespace xq::screens
