#include "pipeline/text/check/placeholders.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace xq {
namespace {

std::set<int> icons_of(const Message& message) {
    std::set<int> icons;
    for_each_part(message, [&](const Part& part) {
        if (part.kind == Part::Kind::icon) {
            icons.insert(part.index);
        }
    });
    return icons;
}

}  // namespace

void check_placeholders(const Message& source, const Message& translation, const std::vector<Argument>& arguments,
                        const std::vector<Icon>& icons, const Location& where, Findings& findings) {
    const auto offered = arguments_of(source);
    const auto used = arguments_of(translation);
    for (const int index : used) {
        if (std::ranges::count(offered, index) == 0) {
            findings.error(
                "placeholder", where,
                fmt::format("the source has no {{{}}}, so the game would not fill it in", arguments[index].name),
                "use only the placeholders of the source sentence");
        }
    }
    for (const int index : arguments_of(source, true)) {
        if (std::ranges::count(used, index) == 0) {
            findings.error("placeholder", where,
                           fmt::format("this translation lacks the source's {{{}}}", arguments[index].name),
                           fmt::format("put {{{}}} where it belongs in your sentence", arguments[index].name));
        }
    }
    const auto shown = icons_of(translation);
    for (const int icon : icons_of(source)) {
        if (!shown.contains(icon)) {
            findings.warning("markup", where,
                             fmt::format("this translation lacks the source's button <{}/>", icons[icon].name),
                             "put it in, so that the player knows what to press");
        }
    }
}

}  // namespace xq
