#include "pipeline/text/load/boxes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/base/fields.hpp"

namespace xq {
namespace {

Ink read_ink(const yaml::Entry& entry, const Display& display, Findings& findings) {
    const std::vector<std::string_view> keys = {"paper", "plain", "emphasis", "icon"};
    const yaml::Fields fields(entry.value, keys, findings);
    Ink ink{yaml::as_id(entry.key, findings)};
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const auto* node = fields.require(keys[i]);
        if (const auto colour = node != nullptr ? parse_colour(node->text) : Rgba()) {
            ink.colours[i] = with_depth(*colour, display.colour_bits);
        } else {
            findings.error("bad-value", node->where, fmt::format("\"{}\" is not a colour", node->text),
                           "write it in quotes, as \"#rrggbb\"");
        }
    }
    return ink;
}

Box read_box(const yaml::Entry& entry, const std::vector<std::string>& inks, const Display& display,
             Findings& findings) {
    const yaml::Fields fields(entry.value, {"size", "align", "valign", "ink", "pages", "lines"}, findings);
    Box box{yaml::as_id(entry.key, findings), display.cell_size, display.cell_size};
    if (const auto* node = fields.require("size")) {
        const auto size = yaml::as_integers(*node, 2, 1, display.longest_side, findings);
        box.width = size[0];
        box.height = size[1];
    }
    box.align = static_cast<Align>(fields.choice("align", {"start", "center", "end"}));
    box.middle = fields.choice("valign", {"top", "middle"}) == 1;
    box.pages = fields.flag("pages");
    box.max_lines = fields.integer("lines", 1, display.height, 0);
    box.ink = fields.choice("ink", inks);
    box.where = entry.key.where;
    return box;
}

Rect slot_area(const BoxSet& set, const Slot& slot) {
    const Box& box = set.boxes[slot.box];
    return Rect{0, 0, box.width, box.height}.moved(slot.x, slot.y);
}

void check_place(const BoxSet& set, const Slot& slot, const Location& where, Findings& findings) {
    const int cell = set.display.cell_size;
    const auto area = slot_area(set, slot);
    const auto& name = set.boxes[slot.box].name;
    if (area.right > set.display.width || area.bottom > set.display.height) {
        findings.error("bad-value", where,
                       fmt::format("the box \"{}\" ends at ({}, {}), past the screen's {}×{} px", name, area.right,
                                   area.bottom, set.display.width, set.display.height),
                       "move it, or make it smaller");
    }
    for (const auto& other : set.slots) {
        const bool together = other.screen == slot.screen && !(slot.shares_tiles && other.box == slot.box);
        if (together && slot_area(set, other).cells(cell).overlaps(area.cells(cell))) {
            findings.error("bad-value", where,
                           fmt::format(R"(the boxes "{0}" and "{1}" share a {2}×{2} px cell of this screen)",
                                       set.boxes[other.box].name, name, cell),
                           "move them apart, or make one smaller");
        }
    }
}

void read_places(const yaml::Node& node, int box, BoxSet& set, Findings& findings) {
    const yaml::Node* places = &node;
    if (node.is_map()) {
        places = yaml::Fields(node, {"either"}, findings).require("either");
    }
    if (places == nullptr) {
        return;
    }
    const bool several = !places->items.empty() && places->items.front().is_list();
    bool first = true;
    for (const auto* place : several ? yaml::one_or_many(*places) : std::vector{places}) {
        const auto corner = yaml::as_integers(*place, 2, 0, set.display.width - 1, findings);
        const Slot slot{static_cast<int>(set.screens.size()), box, corner[0], corner[1], node.is_map() && !first};
        check_place(set, slot, place->where, findings);
        set.slots.push_back(slot);
        first = false;
    }
}

void read_screen(const yaml::Entry& entry, BoxSet& set, Findings& findings) {
    const yaml::Fields fields(entry.value, {"tiles", "boxes"}, findings);
    Screen screen{yaml::as_id(entry.key, findings), fields.integer("tiles", 1, set.display.tiles, set.display.tiles),
                  static_cast<int>(set.slots.size()), 0, entry.key.where};
    const auto names = set.box_names();
    for (const auto& [name, places] : fields.map("boxes")) {
        if (const auto box = yaml::as_choice(name, "box", names, findings)) {
            read_places(places, *box, set, findings);
        }
    }
    screen.slot_count = static_cast<int>(set.slots.size()) - screen.first_slot;
    set.screens.push_back(std::move(screen));
}

}  // namespace

Rect Rect::joined(const Rect& other) const {
    if (empty() || other.empty()) {
        return other.empty() ? *this : other;
    }
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
}

bool Rect::overlaps(const Rect& other) const {
    return !empty() && !other.empty() && left < other.right && other.left < right && top < other.bottom &&
           other.top < bottom;
}

Rect Rect::cells(int cell_size) const {
    const auto round_up = [&](int pixels) { return (pixels + cell_size - 1) / cell_size; };
    return empty() ? Rect() : Rect{left / cell_size, top / cell_size, round_up(right), round_up(bottom)};
}

std::vector<std::string> BoxSet::box_names() const {
    std::vector<std::string> names(boxes.size());
    std::ranges::transform(boxes, names.begin(), &Box::name);
    return names;
}

std::optional<int> BoxSet::first_slot_of(int box) const {
    const auto found = std::ranges::find(slots, box, &Slot::box);
    return found == slots.end() ? std::nullopt : std::optional<int>(found - slots.begin());
}

BoxSet read_boxes(const yaml::Node& root, const Display& display, Findings& findings) {
    const yaml::Fields fields(root, {"version", "inks", "boxes", "screens"}, findings);
    fields.check_version();
    BoxSet set{display};
    std::vector<std::string> ink_names;
    for (const auto& entry : fields.map("inks")) {
        ink_names.push_back(set.inks.emplace_back(read_ink(entry, display, findings)).name);
    }
    if (set.inks.empty() || std::ssize(set.inks) > display.inks) {
        findings.error("limit", root.where, fmt::format("there are {} inks", set.inks.size()),
                       fmt::format("list 1 to {} under `inks`", display.inks));
        set.inks.resize(std::max<std::size_t>(set.inks.size(), 1));
    }
    for (const auto& entry : fields.map("boxes")) {
        set.boxes.push_back(read_box(entry, ink_names, display, findings));
    }
    for (const auto& entry : fields.map("screens")) {
        read_screen(entry, set, findings);
    }
    for (int box = 0; box < static_cast<int>(set.boxes.size()); ++box) {
        if (!set.first_slot_of(box)) {
            findings.error("missing-field", set.boxes[box].where,
                           fmt::format("no screen shows the box \"{}\"", set.boxes[box].name),
                           "give it a place under `screens`, or remove it");
        }
    }
    return set;
}

}  // namespace xq
