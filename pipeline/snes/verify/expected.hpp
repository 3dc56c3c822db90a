// What the emulator's picture has to hold, from the layout and the art alone.
#pragma once

#include "pipeline/text/layout/page.hpp"
#include "rom/host/emulator.hpp"

namespace xq {

/// Colours, and where no colour is asked for.
class ExpectedPicture {
public:
    /// Asks for the page's ink on this ground, and for nothing else in its box. The ground may have holes, and the
    /// corner of a box that pages is left to its arrow.
    void add(const Page& page, const BoxSet& boxes, const Slot& slot, const Image& ground);

    [[nodiscard]] int differing_pixels(const host::Screen& shown) const;

    /// What was asked for, the emulator's picture, and that with each differing pixel in red, side by side.
    [[nodiscard]] Image comparison(const host::Screen& shown) const;

private:
    static constexpr std::uint16_t anything = 0xFFFF;

    host::Screen colours_{host::screen_width, host::screen_height, anything};
};

}  // namespace xq
