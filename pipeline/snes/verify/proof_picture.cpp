#include "pipeline/snes/verify/proof_picture.hpp"

#include "pipeline/snes/colour.hpp"

namespace xq {
namespace {

constexpr int mark_arm = 4;

void plot(host::Screen& screen, int x, int y, int colour) {
    if (screen.contains(x, y)) {
        screen.at(x, y) = colour;
    }
}

void draw_corner_marks(host::Screen& screen, const Rect& box, int colour) {
    for (const auto& [x, inward_x] : {std::pair(box.left - 1, 1), std::pair(box.right, -1)}) {
        for (const auto& [y, inward_y] : {std::pair(box.top - 1, 1), std::pair(box.bottom, -1)}) {
            for (int step = 0; step < mark_arm; ++step) {
                plot(screen, x + step * inward_x, y, colour);
                plot(screen, x, y + step * inward_y, colour);
            }
        }
    }
}

}  // namespace

host::Screen proof_picture(const Page& page, const BoxSet& boxes, const Slot& slot) {
    const Box& box = boxes.boxes.at(slot.box);
    const auto& colours = boxes.inks.at(box.ink).colours;
    host::Screen screen(host::screen_width, host::screen_height, to_bgr15(colours[0]));
    draw_corner_marks(screen, Rect{0, 0, box.width, box.height}.moved(slot.x, slot.y),
                      to_bgr15(colours.at(static_cast<int>(Pen::emphasis))));
    const Bitmap pens = draw_page(page, box.width, box.height);
    for (int y = 0; y < pens.height; ++y) {
        for (int x = 0; x < pens.width; ++x) {
            if (pens.at(x, y) != 0) {
                plot(screen, slot.x + x, slot.y + y, to_bgr15(colours.at(pens.at(x, y))));
            }
        }
    }
    return screen;
}

Image comparison_picture(const host::Screen& preview, const host::Screen& shown) {
    constexpr Rgba red = {255, 0, 0, 255};
    Image picture(3 * preview.width, preview.height);
    for (int y = 0; y < preview.height; ++y) {
        for (int x = 0; x < preview.width; ++x) {
            const Rgba wanted = from_bgr15(preview.at(x, y));
            picture.at(x, y) = wanted;
            picture.at(preview.width + x, y) = from_bgr15(shown.at(x, y));
            picture.at(2 * preview.width + x, y) = preview.at(x, y) == shown.at(x, y) ? wanted : red;
        }
    }
    return picture;
}

}  // namespace xq
