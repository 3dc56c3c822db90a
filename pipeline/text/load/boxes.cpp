#include "pipeline/text/load/boxes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/base/fields.hpp"
#include "pipeline/base/ranges.hpp"
#include "pipeline/text/load/screen_reader.hpp"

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

}  // namespace

Moments Screen::moments_named(std::string_view moment) const {
    return moment.empty() ? always : 1U << (std::ranges::find(moments, moment, &Moment::name) - moments.begin());
}

std::vector<std::string> BoxSet::box_names() const {
    return mapped(boxes, &Box::name);
}

std::vector<int> BoxSet::slots_of(const Screen& screen, int box) const {
    std::vector<int> found;
    for (int i = screen.first_slot; i < screen.first_slot + screen.slot_count; ++i) {
        if (slots[i].box == box) {
            found.push_back(i);
        }
    }
    return found;
}

std::vector<int> BoxSet::slots_of(const Screen& screen, std::string_view box) const {
    return slots_of(screen, static_cast<int>(std::ranges::find(boxes, box, &Box::name) - boxes.begin()));
}

BoxSet read_boxes(const yaml::Node& root, const Conventions& conventions, Findings& findings) {
    const Display& display = conventions.display;
    const yaml::Fields fields(root, {"version", "inks", "boxes", "screens"}, findings);
    fields.check_version();
    BoxSet set{display};
    set.inks = mapped(fields.map("inks"), [&](const auto& entry) { return read_ink(entry, display, findings); });
    const auto ink_names = mapped(set.inks, &Ink::name);
    if (set.inks.empty() || std::ssize(set.inks) > display.inks) {
        findings.error("limit", root.where, fmt::format("there are {} inks", set.inks.size()),
                       fmt::format("list 1 to {} under `inks`", display.inks));
        set.inks.resize(std::max<std::size_t>(set.inks.size(), 1));
    }
    set.boxes =
        mapped(fields.map("boxes"), [&](const auto& entry) { return read_box(entry, ink_names, display, findings); });
    read_screens(fields.map("screens"), conventions.needs, set, findings);
    for (int box = 0; box < static_cast<int>(set.boxes.size()); ++box) {
        if (std::ranges::find(set.slots, box, &Slot::box) == set.slots.end()) {
            findings.error("missing-field", set.boxes[box].where,
                           fmt::format("no screen shows the box \"{}\"", set.boxes[box].name),
                           "give it a place under `screens`, or remove it");
        }
    }
    return set;
}

}  // namespace xq
