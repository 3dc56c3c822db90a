#include "pipeline/text/layout/page.hpp"

namespace xq {

std::vector<std::string> Fitting::steps() const {
    std::vector<std::string> names = {shortened ? "short" : "",
                                      for_menu ? "narrow-menu"
                                      : narrow ? "narrow"
                                               : "",
                                      hyphenated ? "hyphenation" : ""};
    std::erase(names, "");
    return names;
}

void draw_line(const Line& line, int left, int top, Bitmap& bitmap) {
    for (const auto& placed : line.glyphs) {
        const Bitmap& ink = placed.shape.glyph->ink;
        const int corner_x = placed.x + placed.shape.left - left;
        const int corner_y = line.baseline + placed.shape.top - top;
        for (int y = 0; y < ink.height; ++y) {
            for (int x = 0; x < ink.width; ++x) {
                if (ink.at(x, y) != 0 && bitmap.contains(corner_x + x, corner_y + y)) {
                    bitmap.at(corner_x + x, corner_y + y) |= static_cast<std::uint8_t>(placed.pen);
                }
            }
        }
    }
}

Bitmap draw_page(const Page& page, int width, int height) {
    Bitmap bitmap(width, height);
    for (const auto& line : page.lines) {
        draw_line(line, 0, 0, bitmap);
    }
    return bitmap;
}

}  // namespace xq
