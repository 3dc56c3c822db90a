#include "pipeline/text/check/tiles.hpp"

#include <fmt/core.h>

namespace xq {
namespace {

struct Need {
    int tiles = 0;
    int string = 0;
};

std::vector<Need> slot_needs(const Project& project, const LanguageLayout& layout) {
    const BoxSet& set = project.boxes_of(project.language(layout.tag));
    const auto& slots = set.slots;
    std::vector<std::vector<int>> strings_by_box(project.boxes.boxes.size());
    for (int number = 0; number < std::ssize(layout.strings); ++number) {
        if (!layout.strings[number].cases.empty()) {
            strings_by_box[project.script.strings[number].box].push_back(number);
        }
    }
    std::vector<Need> needs(slots.size());
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const Box& box = set.boxes[slots[i].box];
        for (const int number : strings_by_box[slots[i].box]) {
            for (const auto& in_case : layout.strings[number].cases) {
                for (const auto& page : in_case.pages) {
                    // Ink outside the box is an overflow, and has its own finding.
                    const bool inside = page.ink.right <= box.width && page.ink.bottom <= box.height;
                    const auto cells = page.ink.moved(slots[i].x, slots[i].y).cells(project.boxes.display.cell_size);
                    if (inside && cells.width() * cells.height() > needs[i].tiles) {
                        needs[i] = {cells.width() * cells.height(), number};
                    }
                }
            }
        }
    }
    return needs;
}

}  // namespace

TilePlan plan_tiles(const Project& project, const LanguageLayout& layout, Findings& findings) {
    const auto needs = slot_needs(project, layout);
    TilePlan plan;
    for (const auto& screen : project.boxes.screens) {
        // Pop-ups take the last tiles, so that two small budgets can show together.
        const int first = screen.over ? project.boxes.display.tiles - screen.tile_budget : 0;
        int used = 0;
        Need largest;
        for (int i = screen.first_slot; i < screen.first_slot + screen.slot_count; ++i) {
            plan.first_tiles.push_back(project.boxes.slots[i].shares_tiles ? plan.first_tiles.back() : first + used);
            used = std::max(used, plan.first_tiles.back() - first + needs[i].tiles);
            largest = needs[i].tiles > largest.tiles ? needs[i] : largest;
        }
        if (used > screen.tile_budget) {
            auto& finding = findings.error(
                "video-memory", layout.strings[largest.string].wording.where,
                fmt::format("the screen \"{}\" needs {} tiles of video memory for its text, {} over its budget of {}; "
                            "this string takes the most, {}",
                            screen.name, used, used - screen.tile_budget, screen.tile_budget, largest.tiles),
                fmt::format("shorten the longest strings of that screen's boxes, or {} at {}",
                            screen.tile_budget < project.boxes.display.tiles ? "raise `tiles`" : "make a box smaller",
                            to_string(screen.where)));
            finding.language = layout.tag;
            finding.source = project.script.strings[largest.string].text;
            finding.string_id = largest.string;
        }
    }
    return plan;
}

}  // namespace xq
