#include "pipeline/text/load/edition.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "pipeline/base/unicode.hpp"
#include "pipeline/text/load/pseudo.hpp"

namespace xq {

Edition edition_of(const Project& project) {
    const auto& tags = project.edition_tags;
    Edition edition;
    for (const auto& tag : tags) {
        const Language& language = project.language(trim(tag));
        if (std::ranges::count(edition, &language) > 0) {
            throw CannotRun(fmt::format("the language {} is named twice", language.tag), "name each once");
        }
        edition.push_back(&language);
    }
    for (const Language& language : project.languages) {
        if ((tags.empty() || language.tag == pseudo_tag) && std::ranges::count(edition, &language) == 0) {
            edition.push_back(&language);
        }
    }
    return edition;
}

int number_in_edition(const Project& project, const Language& language) {
    const auto edition = edition_of(project);
    const auto found = std::ranges::find(edition, &language);
    if (found == edition.end()) {
        throw CannotRun(fmt::format("the cartridge was built without {}", language.tag),
                        "run `xqpack build` again, without --languages or with this one among them");
    }
    return static_cast<int>(found - edition.begin());
}

void keep_to_edition(const Project& project, Findings& findings) {
    if (project.edition_tags.empty()) {
        return;
    }
    std::set<std::string_view> shown = {""};
    for (const Language* language : edition_of(project)) {
        for (const auto* next = language; next != nullptr; next = project.fallback_of(*next)) {
            shown.insert(next->tag);
        }
    }
    std::erase_if(findings.list(), [&](const Finding& finding) { return !shown.contains(finding.language); });
}

}  // namespace xq
