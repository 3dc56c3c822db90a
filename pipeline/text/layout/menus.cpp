#include "pipeline/text/layout/menus.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>

#include "pipeline/text/load/screen_geometry.hpp"

namespace xq {
namespace {

std::vector<int> each_alone(std::size_t count) {
    std::vector<int> groups(count);
    std::iota(groups.begin(), groups.end(), 0);
    return groups;
}

void join(std::vector<int>& groups, int one, int other) {
    const int kept = groups[one];
    const int dropped = groups[other];
    std::ranges::replace(groups, dropped, kept);
}

bool stand_together(const BoxSet& set, const Slot& a, const Slot& b) {
    if ((a.moments & b.moments) == 0 || set.boxes[a.box].pages || set.boxes[b.box].pages) {
        return false;
    }
    const bool is_level = slot_area(set, a).grown(set.display.width, 0).overlaps(slot_area(set, b));
    return a.box == b.box ? !a.either : a.window == b.window && is_level;
}

// For each box that stands together with any on this screen, a number that it shares with those.
std::map<int, int> group_boxes(const BoxSet& set, const Screen& screen) {
    auto groups = each_alone(set.boxes.size());
    std::map<int, int> grouped;
    for (int i = screen.first_slot; i < screen.first_slot + screen.slot_count; ++i) {
        for (int k = screen.first_slot; k < i; ++k) {
            if (stand_together(set, set.slots[i], set.slots[k])) {
                join(groups, set.slots[i].box, set.slots[k].box);
                grouped.insert({{set.slots[i].box, 0}, {set.slots[k].box, 0}});
            }
        }
    }
    for (auto& [box, group] : grouped) {
        group = groups[box];
    }
    return grouped;
}

// A menu that the engine opens for a list shows that list alone.
std::string_view own_menu(const BoxSet& set, const Screen& screen, const SourceString& string) {
    const auto slots = set.slots_of(screen, string.box);
    const int window = set.slots[slots.front()].window;
    const bool is_own = window != no_window && set.windows[window].menu && string.role.starts_with("list/");
    return is_own ? std::string_view(string.role) : "";
}

}  // namespace

std::vector<int> find_menus(const Project& project) {
    const BoxSet& set = project.boxes;
    auto by_screen = mapped(set.screens, [&](const Screen& each) { return group_boxes(set, each); });
    auto menus = each_alone(project.script.strings.size());
    std::map<std::tuple<int, int, std::string_view>, int> first_strings;
    for (const Use& use : project.uses) {
        const auto& string = project.script.strings[use.string];
        if (const auto group = by_screen[use.screen].find(string.box); group != by_screen[use.screen].end()) {
            const std::tuple key(use.screen, group->second, own_menu(set, set.screens[use.screen], string));
            join(menus, first_strings.emplace(key, use.string).first->second, use.string);
        }
    }
    return menus;
}

}  // namespace xq
