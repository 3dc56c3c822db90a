#include "pipeline/text/load/screen_needs.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace xq {
namespace {

class NeedChecker {
public:
    NeedChecker(const BoxSet& set, int number, Findings& findings)
        : set_(set), number_(number), screen_(set.screens[number]), findings_(findings) {}

    void check(const ScreenNeed& need) {
        bool pop_ups_only = true;
        for (const auto& [name, box] : need.boxes) {
            check_box(name, box);
            pop_ups_only = pop_ups_only && box.window >= BoxNeed::Window::pop_up;
        }
        if (screen_.over ? !pop_ups_only : screen_.moments.front().backdrop.is_empty()) {
            lacks(screen_.where, "a backdrop", "write `backdrop:` with the name of one in art/, and no `over`");
        }
        for (const auto& named : need.figures) {
            const auto places = std::ranges::count_if(set_.figures, [&](const Figure& figure) {
                return figure.screen == number_ && figure.name == named.first;
            });
            if (named.second.at.empty() && places != 1) {
                lacks(screen_.where, fmt::format("one place for the figure \"{}\"", named.first),
                      fmt::format("write `{}: {{at: [x, y]}}` under its `figures`", named.first));
            }
        }
    }

private:
    void lacks(const Location& where, std::string_view what, std::string fix) {
        findings_.error("engine-need", where, fmt::format("the screen \"{}\" needs {}", screen_.name, what),
                        std::move(fix));
    }

    void check_box(const std::string& name, const BoxNeed& need) {
        const auto box = std::ranges::find(set_.boxes, name, &Box::name);
        const auto slots = set_.slots_of(screen_, name);
        const int count = static_cast<int>(slots.size());
        if (count < need.least_places || count > need.most_places) {
            const int wanted = std::clamp(count, need.least_places, need.most_places);
            lacks(slots.empty() ? screen_.where : set_.slots[slots.front()].where,
                  fmt::format("{} for the box \"{}\", and has {}",
                              wanted == 1 ? "one place" : fmt::format("{} places", wanted), name, count),
                  fmt::format("{} {}", count < wanted ? "add" : "remove", std::abs(count - wanted)));
            return;
        }
        const Slot& first = set_.slots[slots.front()];
        if (count > 1 && first.either != need.either) {
            lacks(first.where, fmt::format("{} of the places of \"{}\" at a time", need.either ? "one" : "all", name),
                  need.either ? "write them as `{either: [...]}`" : "remove `either`");
        }
        if (box->pages && !need.pages) {
            lacks(box->where, fmt::format("\"{}\" to show all of its text at once, as it turns no pages there", name),
                  "remove `pages`");
        }
        const auto partners = set_.slots_of(screen_, need.with);
        for (std::size_t i = 0; i < std::min(slots.size(), partners.size()); ++i) {
            if (set_.slots[slots[i]].window != set_.slots[partners[i]].window) {
                lacks(screen_.where, fmt::format(R"("{}" and "{}" in one window)", name, need.with),
                      "name both in its `around`");
            }
        }
        for (const int slot : slots) {
            check_window(set_.slots[slot], need);
            check_beside(slot, need.before, false);
            check_beside(slot, need.after, true);
        }
    }

    void check_window(const Slot& slot, const BoxNeed& need) {
        const auto& name = set_.boxes[slot.box].name;
        if (slot.window == no_window) {
            lacks(screen_.where, fmt::format("a window round the box \"{}\"", name),
                  "name the box in the `around` of one of its `windows`");
            return;
        }
        const Window& window = set_.windows[slot.window];
        if (need.window == BoxNeed::Window::fixed) {
            return;
        }
        // The engine opens, trims or lights the window for this box's sake alone.
        const bool lit = need.window == BoxNeed::Window::lit;
        const bool shared = std::ranges::any_of(set_.slots, [&](const Slot& other) {
            return &other != &slot && other.window == slot.window &&
                   (other.box == slot.box ? lit || need.either : !lit);
        });
        const bool split = window.menu && set_.slots[set_.slots_of(screen_, slot.box).front()].window != slot.window;
        const bool has_strangers = std::ranges::any_of(set_.figures, [&](const Figure& figure) {
            return figure.window == slot.window && window.pop_up && !figure.is_engines;
        });
        if (window.style == Window::painted || shared || split || has_strangers) {
            const bool each = (lit || need.either) && need.most_places > 1;
            lacks(window.where, fmt::format("{}\"{}\" in a window of its own", each ? "each place of " : "", name),
                  fmt::format("give it one that is not painted, {} `each`", each ? "with" : "without"));
        }
    }

    void check_beside(int slot, const std::string& name, bool after) {
        const bool is_there = std::ranges::any_of(set_.figures, [&](const Figure& figure) {
            return figure.slot == slot && figure.after == after && figure.name == name;
        });
        if (!name.empty() && !is_there) {
            const auto& box = set_.boxes[set_.slots[slot].box].name;
            const auto* side = after ? "after" : "before";
            lacks(screen_.where, fmt::format(R"(the figure "{}" {} the box "{}")", name, side, box),
                  fmt::format("write `{}: {{{}: {}}}` under its `figures`", name, side, box));
        }
    }

    const BoxSet& set_;
    int number_;
    const Screen& screen_;
    Findings& findings_;
};

}  // namespace

void check_screen_needs(const BoxSet& set, const Needs& needs, Findings& findings) {
    Findings found;
    for (const auto& [name, need] : needs.screens) {
        const auto screen = std::ranges::find(set.screens, name, &Screen::name);
        if (screen == set.screens.end()) {
            found.error("engine-need", {boxes_file}, fmt::format("the game needs the screen \"{}\"", name),
                        "put it back, or run `xqpack upgrade`");
        } else {
            NeedChecker(set, static_cast<int>(screen - set.screens.begin()), found).check(need);
        }
    }
    for (const Figure& figure : set.figures) {
        if (!figure.is_engines && set.screens[figure.screen].over) {
            found.error("bad-value", figure.where, "a screen of pop-ups shows only the figures that the game draws",
                        "remove this one");
        }
    }
    found.sort();
    findings.append(found);
}

}  // namespace xq
