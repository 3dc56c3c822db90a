#include "pipeline/text/layout/preview.hpp"

#include <algorithm>

#include "pipeline/text/layout/compositor.hpp"

namespace xq {
namespace {

constexpr int page_gap = 4;
constexpr Rgba overflow_paper = {255, 128, 128, 255};

Image draw_in_box(const Page& page, const Box& box, const Ink& ink) {
    constexpr int below_last_baseline = 4;
    const int box_height = box.height == any_height
                               ? std::max(page.ink.bottom, page.lines.back().baseline + below_last_baseline)
                               : box.height;
    const auto pens = draw_page(page, std::max(box.width, page.ink.right), std::max(box_height, page.ink.bottom));
    Image image(pens.width, pens.height);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const bool outside = x >= box.width || y >= box_height;
            image.at(x, y) = outside && pens.at(x, y) == 0 ? overflow_paper : ink.colours.at(pens.at(x, y));
        }
    }
    return image;
}

}  // namespace

Image draw_preview(const LaidOutString& string, const Box& box, const Ink& ink) {
    std::vector<Image> pages;
    int width = 0;
    int height = -page_gap;
    for (const auto& in_case : string.cases) {
        for (const auto& page : in_case.pages) {
            const auto& drawn = pages.emplace_back(draw_in_box(page, box, ink));
            width = std::max(width, drawn.width);
            height += page_gap + drawn.height;
        }
    }
    Image sheet(width, std::max(height, 0));
    int top = 0;
    for (const auto& page : pages) {
        for (int y = 0; y < page.height; ++y) {
            std::copy_n(&page.at(0, y), page.width, &sheet.at(0, top + y));
        }
        top += page.height + page_gap;
    }
    return sheet;
}

}  // namespace xq
