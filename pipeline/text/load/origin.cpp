#include "pipeline/text/load/origin.hpp"

#include <fmt/core.h>

#include "pipeline/base/suggest.hpp"

namespace xq {
namespace {

void check_origin_tag(const Project& project, const Language& language, Findings& findings) {
    const auto& [tag, where] = language.translated_from;
    const auto* named = project.find_language(tag);
    if (tag.empty() || (named != nullptr && named != &language)) {
        return;
    }
    auto others = mapped(project.languages, &Language::tag);
    std::erase(others, language.tag);
    findings
        .error("unknown-language", where, fmt::format("there is no other language \"{}\"", tag), suggest(tag, others))
        .language = language.tag;
}

}  // namespace

const Language& origin_of(const Project& project, const Language& language) {
    const auto* named = project.find_language(language.translated_from.text);
    return named != nullptr && named != &language ? *named : project.languages.front();
}

std::string earlier_wording(const std::string& tag, const std::string& text) {
    return tag + ": " + text;
}

void check_origins(const Project& project, Findings& findings) {
    for (const auto& language : project.languages) {
        check_origin_tag(project, language, findings);
        const auto& origin = origin_of(project, language);
        for (const auto& [source, translation] : language.dictionary) {
            const auto* read = translation.from.text.empty() ? nullptr : origin.find(source);
            const auto now = read != nullptr ? read->all_wordings() : "";
            if (!now.empty() && now != translation.from.text && !translation.all_wordings().empty()) {
                auto& finding = findings.warning("needs-review", translation.from.where,
                                                 fmt::format(R"(the wording in {} changed from "{}" to "{}")",
                                                             origin.tag, translation.from.text, now),
                                                 "run `xqpack update`, which marks the translation for review");
                finding.language = language.tag;
                finding.source = source;
            }
        }
    }
}

}  // namespace xq
