#include "pipeline/text/fonts/glyph.hpp"

#include <algorithm>

namespace xq {

Glyph trimmed(const Glyph& glyph) {
    int left = glyph.ink.width;
    int top = glyph.ink.height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < glyph.ink.height; ++y) {
        for (int x = 0; x < glyph.ink.width; ++x) {
            if (glyph.ink.at(x, y) != 0) {
                left = std::min(left, x);
                top = std::min(top, y);
                right = std::max(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    if (right == 0) {
        return {{}, 0, 0, glyph.advance};
    }
    Glyph result{Bitmap(right - left, bottom - top), glyph.left + left, glyph.top + top, glyph.advance};
    for (int y = top; y < bottom; ++y) {
        std::copy_n(&glyph.ink.at(left, y), result.ink.width, &result.ink.at(0, y - top));
    }
    return result;
}

}  // namespace xq
