#include "pipeline/text/load/own_screens.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "pipeline/base/fields.hpp"
#include "pipeline/text/load/mirror.hpp"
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

void check_mirrored(const BoxSet& usual, const BoxSet& turned, const std::string& tag, Findings& findings) {
    const auto clashes = clashes_in(usual).empty() ? clashes_in(turned) : Findings();
    for (const Finding& clash : clashes.list()) {
        findings
            .error(clash.kind, clash.where, fmt::format("mirrored for {}, {}", tag, clash.message),
                   "leave room on both sides, or give that screen `mirror: none`")
            .language = tag;
    }
}

}  // namespace

void give_own_screens(Project& project, Findings& findings) {
    std::vector<bool> is_settled(project.languages.size());
    for (auto& language : project.languages) {
        settle(language, project, is_settled, findings);
    }
    std::map<std::shared_ptr<const BoxSet>, std::shared_ptr<const BoxSet>> made;
    for (Language& language : project.languages) {
        if (language.right_to_left) {
            const BoxSet& usual = project.boxes_of(language);
            auto& turned = made[language.screens];
            if (!turned) {
                turned = std::make_shared<const BoxSet>(mirrored(usual));
            }
            check_mirrored(usual, *turned, language.tag, findings);
            language.screens = turned;
        }
    }
}

}  // namespace xq
