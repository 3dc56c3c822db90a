#include "pipeline/text/load/mirror.hpp"

#include <algorithm>

namespace xq {
namespace {

bool is_tied(const Figure& figure) {
    return figure.is_fixed || figure.look.kind == Look::Kind::pieces;
}

bool has_plates(const BoxSet& set, int screen) {
    return std::ranges::any_of(
        set.windows, [&](const Window& window) { return window.screen == screen && window.style == Window::painted; });
}

// What stays even on a screen that is said to mirror whole. One piece by itself is no board.
bool is_board(const BoxSet& set, const Figure& figure) {
    const Look& look = figure.look;
    return (look.kind == Look::Kind::pieces && look.width > look.piece_size) ||
           (is_tied(figure) && has_plates(set, figure.screen));
}

// A window takes along all that is in it, so it stays if any of that must.
bool window_moves(const BoxSet& set, int number) {
    const Window& window = set.windows[number];
    const Mirror mirror = set.screens[window.screen].mirror;
    return (mirror == Mirror::all || (mirror == Mirror::pop_ups && window.pop_up)) && window.style != Window::painted &&
           std::ranges::none_of(set.figures,
                                [&](const Figure& in) { return in.window == number && is_board(set, in); });
}

bool slot_moves(const BoxSet& set, const Slot& slot) {
    return slot.window != no_window && window_moves(set, slot.window);
}

bool figure_moves(const BoxSet& set, const Figure& figure) {
    if (figure.slot != no_slot) {
        return slot_moves(set, set.slots[figure.slot]);
    }
    return figure.window != no_window ? window_moves(set, figure.window)
                                      : set.screens[figure.screen].mirror == Mirror::all && !is_board(set, figure);
}

// An icon may bear writing, so a sprite turns round only if it is known to point.
void turn_round(Look& look) {
    const bool sways_sideways = look.sway == Sway::left || look.sway == Sway::right;
    if (look.kind == Look::Kind::portrait ||
        (look.kind == Look::Kind::sprite && (look.points || look.cursor || sways_sideways))) {
        look.mirrored = !look.mirrored;
    }
    if (sways_sideways) {
        look.sway = look.sway == Sway::left ? Sway::right : Sway::left;
    }
}

}  // namespace

Mirror usual_mirror(const BoxSet& set, int screen) {
    const auto has = [&](const auto& things, const auto& is_such) {
        return std::ranges::any_of(things, [&](const auto& thing) { return thing.screen == screen && is_such(thing); });
    };
    const bool stays = has(set.figures, is_tied) || has_plates(set, screen) ||
                       has(set.slots, [](const Slot& slot) { return slot.window == no_window; });
    return stays ? Mirror::pop_ups : Mirror::all;
}

BoxSet mirrored(const BoxSet& set) {
    const int width = set.display.width;
    BoxSet other = set;
    other.mirrored = !set.mirrored;
    for (Box& box : other.boxes) {
        box.mirrored = other.mirrored;
    }
    for (Slot& slot : other.slots) {
        if (slot_moves(set, slot)) {
            slot.x = width - slot.x - set.boxes[slot.box].width;
            slot.mirrored = !slot.mirrored;
        }
    }
    for (Figure& figure : other.figures) {
        if (figure_moves(set, figure)) {
            figure.x = width - figure.x - figure.look.width;
            turn_round(figure.look);
        }
    }
    for (int number = 0; number < std::ssize(set.windows); ++number) {
        if (const Rect& area = set.windows[number].area; !area.empty() && window_moves(set, number)) {
            other.windows[number].area = {width - area.right, area.top, width - area.left, area.bottom};
        }
    }
    return other;
}

}  // namespace xq
