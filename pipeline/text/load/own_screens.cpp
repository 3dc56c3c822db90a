#include "pipeline/text/load/own_screens.hpp"

#include <fmt/core.h>

#include <map>

#include "pipeline/text/load/mirror.hpp"
#include "pipeline/text/load/screen_geometry.hpp"

namespace xq {
namespace {

void check_mirrored(const BoxSet& usual, const BoxSet& turned, const std::string& tag, Findings& findings) {
    Findings known;
    Findings found;
    check_clashes(usual, known);
    check_clashes(turned, found);
    for (const Finding& clash : known.empty() ? found.list() : std::vector<Finding>()) {
        findings
            .error(clash.kind, clash.where, fmt::format("mirrored for {}, {}", tag, clash.message),
                   "leave room on both sides, or give that screen `mirror: none`")
            .language = tag;
    }
}

}  // namespace

void mirror_own_screens(Project& project, Findings& findings) {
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
