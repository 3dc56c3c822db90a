#include "pipeline/text/load/own_boxes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/base/fields.hpp"
#include "pipeline/text/load/screen_geometry.hpp"

namespace xq {
namespace {

Findings clashes_in(const BoxSet& set) {
    Findings clashes;
    check_clashes(set, clashes);
    return clashes;
}

std::string room_advice(const BoxSet& set, int box) {
    return fmt::format(R"("{}" has room to be {} px wide, or else {} px high)", set.boxes[box].name,
                       room_for(set, box, Axis::width).pixels, room_for(set, box, Axis::height).pixels);
}

void resize(const OwnBox& own, int number, BoxSet& set, Findings& findings) {
    Box& box = set.boxes[number];
    const Box before = box;
    box.width = own.width;
    box.height = own.height;
    box.where = own.name.where;
    if (const auto clashes = clashes_in(set); !clashes.empty()) {
        box = before;
        findings.error("no-room", own.name.where, clashes.list().front().message, room_advice(set, number));
    }
}

// The fallback's sizes come first, as its texts were written for them.
void settle(Language& language, Project& project, std::vector<bool>& is_settled, Findings& findings) {
    if (is_settled[&language - project.languages.data()]) {
        return;
    }
    is_settled[&language - project.languages.data()] = true;
    if (const auto* fallback = project.fallback_of(language)) {
        settle(project.languages[fallback - project.languages.data()], project, is_settled, findings);
        language.screens = fallback->screens;
    }
    // Screens that are at fault have their own findings.
    if (language.boxes.empty() || !clashes_in(project.boxes).empty()) {
        return;
    }
    auto set = project.boxes_of(language);
    Findings found;
    std::vector<std::pair<const OwnBox*, int>> resized;
    for (const auto& own : language.boxes) {
        const auto number =
            yaml::as_choice({.where = own.name.where, .text = own.name.text}, "box", set.box_names(), found);
        if (number && own.width > 0) {
            resized.emplace_back(&own, *number);
        }
    }
    // One that shrinks may make the room for another.
    std::stable_partition(resized.begin(), resized.end(), [&](const auto& each) {
        return each.first->width <= set.boxes[each.second].width && each.first->height <= set.boxes[each.second].height;
    });
    for (const auto& [own, number] : resized) {
        resize(*own, number, set, found);
    }
    if (!resized.empty()) {
        language.screens = std::make_shared<BoxSet>(std::move(set));
    }
    for (auto& finding : found.list()) {
        finding.language = language.tag;
    }
    findings.append(found);
}

}  // namespace

void resize_own_boxes(Project& project, Findings& findings) {
    std::vector<bool> is_settled(project.languages.size());
    for (auto& language : project.languages) {
        settle(language, project, is_settled, findings);
    }
}

}  // namespace xq
