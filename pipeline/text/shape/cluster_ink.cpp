#include "pipeline/text/shape/cluster_ink.hpp"

#include <algorithm>

namespace xq {
namespace {

void add_pixels(const ShapedGlyph& shape, int pen, std::vector<InkPixel>& pixels) {
    const Bitmap& ink = shape.glyph->ink;
    for (int y = 0; y < ink.height; ++y) {
        for (int x = 0; x < ink.width; ++x) {
            if (ink.at(x, y) != 0) {
                pixels.push_back({shape.top + y, pen + shape.left + x});
            }
        }
    }
}

bool is_above(const ShapedGlyph& mark) {
    return mark.advance == 0 && mark.top + mark.glyph->ink.height / 2 < 0;
}

// The lower of two marks comes down to one row above its letter.
void make_room_for_second_mark(std::span<ShapedGlyph> cluster) {
    if (cluster.size() > 2 && is_above(cluster[1]) && is_above(cluster[2])) {
        cluster[1].top = std::max(cluster[1].top, cluster[0].top - 1 - cluster[1].glyph->ink.height);
    }
}

}  // namespace

std::vector<InkPixel> pixels_of(std::span<const ShapedGlyph> glyphs) {
    std::vector<InkPixel> pixels;
    int pen = 0;
    for (const auto& shape : glyphs) {
        add_pixels(shape, pen, pixels);
        pen += shape.advance;
    }
    if (glyphs.size() > 1) {
        std::ranges::sort(pixels);
        pixels.erase(std::ranges::unique(pixels).begin(), pixels.end());
    }
    return pixels;
}

void part_marks(std::span<ShapedGlyph> cluster, Headroom room) {
    make_room_for_second_mark(cluster);
    std::vector<InkPixel> taken;
    int pen = 0;
    for (auto& shape : cluster) {
        if (shape.advance > 0) {
            add_pixels(shape, pen, taken);
            pen += shape.advance;
            continue;
        }
        const int outward = is_above(shape) ? -1 : 1;
        const int farthest =
            std::min(2, is_above(shape) ? shape.top - room.top : room.bottom - shape.top - shape.glyph->ink.height);
        std::vector<InkPixel> mark;
        add_pixels(shape, pen, mark);
        const auto merges = [&](int moved) {
            return std::ranges::any_of(mark, [&](InkPixel pixel) {
                return std::ranges::find(taken, InkPixel{pixel.y + moved * outward, pixel.x}) != taken.end();
            });
        };
        int moved = 0;
        while (moved <= farthest && merges(moved)) {
            ++moved;
        }
        shape.top += moved <= farthest ? moved * outward : 0;
        // A mark may touch its letter, but the next mark leaves a row free.
        add_pixels(shape, pen, taken);
        for (const int aside : {-1, 0, 1}) {
            add_pixels({shape.glyph, shape.left + aside, shape.top + outward}, pen, taken);
        }
    }
}

}  // namespace xq
