#include "pipeline/text/load/screen_geometry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "pipeline/text/load/mirror.hpp"

namespace xq {
namespace {

// Two texts in a row with less between them read as one.
constexpr int least_gap = 3;

// A slot, a figure or a window, where it lies.
struct Thing {
    enum class Kind { box, figure, window };

    Kind kind = Kind::box;
    const std::string* name = nullptr;
    const Location* where = nullptr;
    Rect area;
    Moments moments = always;
    int window = no_window;      ///< That holds it, or that it is.
    const Slot* slot = nullptr;  ///< That it is, stands beside, or pops up with.
    bool is_fixed = false;
    bool must_be_seen = false;
    bool may_lean = false;  ///< Over a window's frame, as a portrait does without harm.

    [[nodiscard]] std::string title() const {
        return fmt::format("the {} \"{}\"", std::array{"box", "figure", "window"}.at(static_cast<int>(kind)), *name);
    }
};

struct Clash {
    Location where;
    std::string message;
    std::string obstacle;
    std::string subject;
    std::vector<int> boxes;  ///< On whose size it may depend: first the subject's, then the obstacle's.
    std::ptrdiff_t subjects_boxes = 0;
};

Rect swept_area(const BoxSet& set, const Figure& figure) {
    const Sway sway = figure.look.sway;
    return figure_area(set, figure)
        .grown(sway == Sway::left || sway == Sway::right ? 1 : 0, sway == Sway::up || sway == Sway::down ? 1 : 0);
}

class ClashFinder {
public:
    ClashFinder(const BoxSet& set, int screen) : set_(set), screen_(screen) {
        for (const Slot& slot : set.slots) {
            if (slot.screen == screen) {
                things_.push_back({Thing::Kind::box, &set.boxes[slot.box].name, &slot.where, slot_area(set, slot),
                                   slot.moments, slot.window, &slot, false, slot.window != no_window});
            }
        }
        for (const Figure& figure : set.figures) {
            if (figure.screen == screen) {
                const bool is_read = !figure.look.ornament && figure.look.kind != Look::Kind::portrait;
                things_.push_back({Thing::Kind::figure, &figure.name, &figure.where, swept_area(set, figure),
                                   figure.moments, figure.window,
                                   figure.slot != no_slot ? &set.slots[figure.slot] : nullptr, figure.is_fixed, is_read,
                                   figure.look.kind == Look::Kind::portrait});
            }
        }
        for (int i = 0; i < std::ssize(set.windows); ++i) {
            if (const Window& window = set.windows[i]; window.screen == screen && window.style != Window::painted) {
                const auto slot = std::ranges::find(set.slots, i, &Slot::window);
                things_.push_back({Thing::Kind::window, &window.name, &window.where, window_area(set, i),
                                   window.moments, i, window.pop_up && slot != set.slots.end() ? &*slot : nullptr});
            }
        }
    }

    [[nodiscard]] std::vector<Clash> find() && {
        for (auto thing = things_.begin(); thing != things_.end(); ++thing) {
            check_bounds(*thing);
            for (auto other = things_.begin(); other != thing; ++other) {
                if (show_together(*other, *thing)) {
                    check_pair(*other, *thing);
                }
            }
        }
        return std::move(clashes_);
    }

private:
    [[nodiscard]] std::vector<int> boxes_of(const Thing& thing) const {
        std::vector<int> boxes;
        for (const Slot& slot : set_.slots) {
            if (&slot == thing.slot || (thing.kind == Thing::Kind::window && slot.window == thing.window)) {
                boxes.push_back(slot.box);
            }
        }
        return boxes;
    }

    void add(const Thing& thing, std::string obstacle, std::string_view message) {
        auto boxes = boxes_of(thing);
        const auto count = std::ssize(boxes);
        clashes_.push_back({*thing.where, fmt::format("on the screen \"{}\", {}", set_.screens[screen_].name, message),
                            std::move(obstacle), thing.title(), std::move(boxes), count});
    }

    void add(const Thing& thing, const Thing& other, std::string_view message) {
        add(thing, other.title(), message);
        std::ranges::copy(boxes_of(other), std::back_inserter(clashes_.back().boxes));
        clashes_.back().where = thing.is_fixed ? *other.where : *thing.where;
    }

    void check_bounds(const Thing& thing) {
        const Display& display = set_.display;
        const Rect whole{0, 0, display.width, display.height};
        const Rect seen = whole.grown(-display.margin, -display.margin);
        const auto* window = thing.window != no_window ? &set_.windows[thing.window] : nullptr;
        const auto spans = [](const Rect& r) {
            return fmt::format("x {}–{} and y {}–{}", r.left, r.right - 1, r.top, r.bottom - 1);
        };
        const auto leaves = [&](const Rect& bounds, const std::string& name) {
            add(thing, "the edge of " + name,
                fmt::format("{} takes {}, past {}: {}", thing.title(), spans(thing.area), name, spans(bounds)));
        };
        if (window != nullptr && window->style == Window::painted && !window->area.holds(thing.area)) {
            leaves(window->area, fmt::format("the plate \"{}\" in the backdrop", window->name));
        } else if (thing.must_be_seen && !seen.holds(thing.area)) {
            leaves(seen, "what a television shows");
        } else if (!whole.holds(thing.area)) {
            leaves(whole, "the screen");
        }
    }

    [[nodiscard]] static bool show_together(const Thing& a, const Thing& b) {
        const bool alternatives =
            a.slot != nullptr && b.slot != nullptr && a.slot != b.slot && a.slot->box == b.slot->box && a.slot->either;
        return (a.moments & b.moments) != 0 && !alternatives && !(a.is_fixed && b.is_fixed);
    }

    [[nodiscard]] bool pops_up(const Thing& thing) const {
        return thing.window != no_window && set_.windows[thing.window].pop_up;
    }

    [[nodiscard]] bool is_framed(const Thing& thing) const {
        return thing.window != no_window && set_.windows[thing.window].style != Window::painted;
    }

    // Boxes come first, then figures, then windows.
    void check_pair(const Thing& a, const Thing& b) {
        const int cell = set_.display.cell_size;
        const bool is_described = a.kind != Thing::Kind::box || a.window != no_window;
        if (b.kind == Thing::Kind::box) {
            if (a.area.cells(cell).overlaps(b.area.cells(cell))) {
                add(b, a, fmt::format(R"(the boxes "{0}" and "{1}" share a {2}×{2} px cell)", *a.name, *b.name, cell));
            } else if (is_described && a.window == b.window && a.area.grown(least_gap, 0).overlaps(b.area)) {
                add(b, a,
                    fmt::format(R"(the texts of "{}" and "{}" can run together: keep {} px between them)", *a.name,
                                *b.name, least_gap));
            }
            return;
        }
        // What is in a frame is spoken for by that, and a pop-up may cover any figure that is in none.
        const bool is_inside = b.kind == Thing::Kind::window && a.kind != b.kind && (is_framed(a) || a.may_lean);
        const bool is_covered = (a.kind == Thing::Kind::figure && !is_framed(a) && pops_up(b)) ||
                                (b.kind == Thing::Kind::figure && !is_framed(b) && pops_up(a));
        if (is_described && !is_inside && !is_covered && a.area.overlaps(b.area)) {
            const Rect both = a.area.within(b.area);
            add(a, b,
                fmt::format("{} runs {} px into {}", a.title(), std::min(both.width(), both.height()), b.title()));
        }
    }

    const BoxSet& set_;
    int screen_;
    std::vector<Thing> things_;
    std::vector<Clash> clashes_;
};

// What the box, or anything that moves with it, runs into on any of its screens.
std::optional<std::string> obstacle_to(const BoxSet& set, int box) {
    for (int screen = 0; screen < std::ssize(set.screens); ++screen) {
        if (set.slots_of(set.screens[screen], box).empty()) {
            continue;
        }
        for (const Clash& clash : ClashFinder(set, screen).find()) {
            const auto at = std::ranges::find(clash.boxes, box) - clash.boxes.begin();
            if (at < std::ssize(clash.boxes)) {
                return fmt::format("{} on the screen \"{}\"",
                                   at < clash.subjects_boxes ? clash.obstacle : clash.subject,
                                   set.screens[screen].name);
            }
        }
    }
    return std::nullopt;
}

int& side_of(Box& box, Axis axis) {
    return axis == Axis::width ? box.width : box.height;
}

// The largest size from `clear` up to `most` at which the box meets nothing. It meets nothing at `clear`.
int largest_clear(BoxSet& trial, int box, Axis axis, int clear, int most) {
    int& side = side_of(trial.boxes[box], axis);
    while (clear < most) {
        side = (clear + most + 1) / 2;
        if (obstacle_to(trial, box)) {
            most = side - 1;
        } else {
            clear = side;
        }
    }
    return clear;
}

struct Shrinking {
    int box = 0;
    Axis axis = Axis::width;
    int size = 0;
    int by = 0;
};

// The least that one of these boxes has to give up for all to be well with it; at most half of its size.
std::optional<Shrinking> least_shrinking(const BoxSet& set, const std::vector<int>& boxes) {
    std::optional<Shrinking> least;
    BoxSet trial = set;
    for (const int box : std::set(boxes.begin(), boxes.end())) {
        for (const Axis axis : {Axis::width, Axis::height}) {
            int& side = side_of(trial.boxes[box], axis);
            const int present = std::exchange(side, (side + 1) / 2);
            const int size = obstacle_to(trial, box) ? 0 : largest_clear(trial, box, axis, side, present);
            if (size > 0 && (!least || present - size < least->by)) {
                least = {box, axis, size, present - size};
            }
            side = present;
        }
    }
    return least;
}

}  // namespace

Rect slot_area(const BoxSet& set, const Slot& slot) {
    const Box& box = set.boxes[slot.box];
    return Rect{0, 0, box.width, box.height}.moved(slot.x, slot.y);
}

Rect figure_area(const BoxSet& set, const Figure& figure) {
    const Rect room{0, 0, figure.look.width, figure.look.height};
    if (figure.slot == no_slot) {
        return room.moved(figure.x, figure.y);
    }
    const Rect slot = slot_area(set, set.slots[figure.slot]);
    const bool at_right = figure.after != set.slots[figure.slot].mirrored;
    return room.moved(at_right ? slot.right + figure.gap : slot.left - figure.gap - room.width(),
                      slot.top + (slot.height() + 1) / 2 - room.height() / 2);
}

Rect framed(const Rect& contents, int frame, const Display& display) {
    const int cell = display.cell_size;
    // Rounding is towards zero, so it is done well to the right of that.
    const int away = display.width * cell;
    const Rect cells = contents.grown(frame, frame).moved(away, away).cells(cell);
    return Rect{cells.left * cell, cells.top * cell, cells.right * cell, cells.bottom * cell}.moved(-away, -away);
}

Rect window_area(const BoxSet& set, int window, int last_slot) {
    const Window& described = set.windows[window];
    if (described.style == Window::painted) {
        return described.area;
    }
    Rect slots;
    for (const Slot& slot : set.slots) {
        slots = slot.window == window ? slots.joined(slot_area(set, slot)) : slots;
    }
    Rect contents = slots.joined(described.area);
    for (const Figure& figure : set.figures) {
        contents = figure.window == window ? contents.joined(figure_area(set, figure)) : contents;
    }
    if (described.menu && last_slot != no_slot) {
        contents.bottom -= slots.bottom - slot_area(set, set.slots[last_slot]).bottom;
    }
    return framed(contents, set.display.window_styles[described.style].frame, set.display);
}

void check_clashes(const BoxSet& set, Findings& findings) {
    // One mistake makes many clashes, so each box and each line is reported once.
    std::set<int> reported_boxes;
    std::set<Location> reported_lines;
    for (int screen = 0; screen < std::ssize(set.screens); ++screen) {
        for (const Clash& clash : ClashFinder(set, screen).find()) {
            if (std::ranges::any_of(clash.boxes, [&](int box) { return reported_boxes.contains(box); }) ||
                !reported_lines.insert(clash.where).second) {
                continue;
            }
            if (const auto shrinking = least_shrinking(set, clash.boxes)) {
                const Box& box = set.boxes[shrinking->box];
                reported_boxes.insert(shrinking->box);
                findings.error(
                    "no-room", box.where, clash.message,
                    fmt::format("make \"{}\" at most {} px {}, or move what stands at {}", box.name, shrinking->size,
                                shrinking->axis == Axis::width ? "wide" : "high", to_string(clash.where)));
            } else {
                reported_boxes.insert(clash.boxes.begin(), clash.boxes.begin() + clash.subjects_boxes);
                findings.error("no-room", clash.where, clash.message, "move it, or what is in its way");
            }
        }
    }
}

Room room_for(const BoxSet& set, int box, Axis axis) {
    // A box grows from the corner that the screen's description gives.
    BoxSet trial = set.mirrored ? mirrored(set) : set;
    int& side = side_of(trial.boxes[box], axis);
    const int pixels = obstacle_to(trial, box) ? side : largest_clear(trial, box, axis, side, set.display.longest_side);
    side = pixels + 1;
    return {pixels, obstacle_to(trial, box).value_or("the most that a box can measure")};
}

}  // namespace xq
