#include "pipeline/snes/screens/scenery.hpp"

#include <algorithm>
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

Image Scenery::ground(const Rect& area, const Frame& frame, const std::string& backdrop) {
    Image ground(area.width(), area.height());
    const bool is_painted = frame.style == Window::painted;
    auto& picture = backdrops_[backdrop];
    if (is_painted && picture.pixels.empty()) {
        picture = tiles::to_image(tiles::decode_background(blob_(label_name("backdrop", backdrop))));
        for (Rgba& pixel : picture.pixels) {
            pixel.a = 255;  // Behind a backdrop there is only black.
        }
    }
    const Image& source = is_painted ? picture : windows_.at(frame.style);
    const Rect whole = is_painted ? Rect{0, 0, picture.width, picture.height} : frame.area;
    const auto within = [&](int at, int length) { return is_painted ? at : within_tiles(at, length); };
    const Rect seen = area.within(whole);
    std::vector<int> columns;
    for (int x = seen.left; x < seen.right; ++x) {
        columns.push_back(within(x - whole.left, whole.width()));
    }
    for (int y = seen.top; y < seen.bottom && !columns.empty(); ++y) {
        const Rgba* row = &source.at(0, within(y - whole.top, whole.height()));
        std::ranges::transform(columns, &ground.at(seen.left - area.left, y - area.top), [&](int x) { return row[x]; });
    }
    return ground;
}

}  // namespace xq::screens
