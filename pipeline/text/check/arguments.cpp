#include "pipeline/text/check/arguments.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/text/expand/message.hpp"

namespace xq {

void check_arguments(const Project& project, const std::vector<Icon>& icons, Findings& findings) {
    const auto& arguments = project.script.arguments;
    for (const Use& use : project.uses) {
        const auto& string = project.script.strings[use.string];
        if (!use.is_declared || string.text.find('{') == std::string::npos) {
            continue;
        }
        Findings faults;  // They are reported with the source language.
        const auto message = parse_message({string.text}, arguments, icons, faults);
        for (const int index : message ? arguments_of(*message) : std::vector<int>()) {
            const auto& name = arguments[index].name;
            const auto* need = find_in(project.conventions.needs.arguments, name);
            if (need != nullptr && std::ranges::none_of(need->strings, [&](const std::string& given) {
                    return is_named(string, given);
                })) {
                findings.error("engine-need", string.where,
                               fmt::format("the game gives {{{}}} no value when it shows this string", name),
                               "write it without that placeholder");
            }
        }
    }
}

}  // namespace xq
