// The windows and the speaker's room on a stage, in pixels.
#include <algorithm>

#include "pipeline/snes/pictures/catalogue.hpp"
#include "pipeline/snes/screens/scenery.hpp"
#include "pipeline/snes/screens/staging.hpp"
#include "pipeline/snes/window_styles.hpp"
#include "pipeline/text/load/screen_geometry.hpp"

namespace xq::screens {
namespace {

Frame frame_on(const BoxSet& set, const Stage& stage, int window) {
    int last = no_slot;
    for (const int slot : stage.slots) {
        last = set.slots[slot].window == window ? slot : last;
    }
    return frame_of(set, window, last);
}

}  // namespace

Frame frame_round(const BoxSet& set, const Stage& stage, int slot) {
    const int window = set.slots[slot].window;
    return window == no_window ? frame_round(set, slot) : frame_on(set, stage, window);
}

std::vector<Frame> frames_of(const BoxSet& set, const Stage& stage) {
    if (stage.windows.empty()) {
        return {frame_round(set, stage.slots.front())};
    }
    return mapped(stage.windows, [&](int window) { return frame_on(set, stage, window); });
}

Frame frame_of(const BoxSet& set, int window, int last_slot) {
    const Window& described = set.windows[window];
    return {window_area(set, window, last_slot), described.style, described.pop_up, window,
            described.menu ? last_slot : no_slot};
}

Frame frame_round(const BoxSet& set, int slot) {
    const Slot& inner = set.slots[slot];
    if (inner.window != no_window) {
        return frame_of(set, inner.window);
    }
    const Rgba paper = set.inks[inner.ink].colours.front();
    const bool is_dark = contrast(paper, {255, 255, 255}) > contrast(paper, {0, 0, 0});
    const int style = is_dark ? dark_window : paper_window;
    const Rect area =
        framed(slot_area(set, inner).joined(portrait_beside(set, slot)), window_styles[style].frame, set.display);
    return {area.within({0, 0, set.display.width, set.display.height}), style, true, no_window, slot};
}

Rect portrait_beside(const BoxSet& set, int slot) {
    constexpr int usual_gap = 4;
    const Figure usual{
        .look = {.width = art::portrait_size, .height = art::portrait_size}, .slot = slot, .gap = usual_gap};
    const Figure* own = speaker_beside(set, slot);
    return figure_area(set, own != nullptr ? *own : usual);
}

bool is_speaker(const Figure& figure) {
    return figure.is_engines && figure.slot != no_slot && figure.look.kind == Look::Kind::portrait;
}

const Figure* speaker_beside(const BoxSet& set, int slot) {
    const auto found =
        std::ranges::find_if(set.figures, [&](const Figure& f) { return f.slot == slot && is_speaker(f); });
    return found != set.figures.end() ? &*found : nullptr;
}

}  // namespace xq::screens
