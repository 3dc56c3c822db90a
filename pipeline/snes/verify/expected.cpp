#include "pipeline/snes/verify/expected.hpp"

#include <numeric>

#include "pipeline/snes/tiles/tile.hpp"

namespace xq {

void ExpectedPicture::add(const Page& page, const BoxSet& boxes, const Slot& slot, const Image& ground) {
    const Box& box = boxes.boxes.at(slot.box);
    const auto& colours = boxes.inks.at(slot.ink).colours;
    const Bitmap pens = draw_page(page, box.width, box.height);
    for (int y = 0; y < box.height; ++y) {
        for (int x = 0; x < box.width; ++x) {
            const bool is_arrows = box.pages && arrow_corner(box).overlaps({x, y, x + 1, y + 1});
            const bool is_known = tiles::is_opaque(ground.at(x, y)) && !is_arrows;
            colours_.at(slot.x + x, slot.y + y) = pens.at(x, y) != 0 ? to_bgr15(colours.at(pens.at(x, y)))
                                                  : is_known         ? to_bgr15(ground.at(x, y))
                                                                     : anything;
        }
    }
}

int ExpectedPicture::differing_pixels(const host::Screen& shown) const {
    return std::inner_product(colours_.pixels.begin(), colours_.pixels.end(), shown.pixels.begin(), 0, std::plus(),
                              [](int wanted, int found) { return wanted != anything && wanted != found; });
}

Image ExpectedPicture::comparison(const host::Screen& shown) const {
    constexpr Rgba red = {255, 0, 0, 255};
    constexpr Rgba grey = {128, 128, 128, 255};
    Image picture(3 * shown.width, shown.height);
    for (int y = 0; y < shown.height; ++y) {
        for (int x = 0; x < shown.width; ++x) {
            const int wanted = colours_.at(x, y);
            const Rgba found = from_bgr15(shown.at(x, y));
            picture.at(x, y) = wanted == anything ? grey : from_bgr15(wanted);
            picture.at(shown.width + x, y) = found;
            picture.at(2 * shown.width + x, y) = wanted == anything || wanted == shown.at(x, y) ? found : red;
        }
    }
    return picture;
}

}  // namespace xq
