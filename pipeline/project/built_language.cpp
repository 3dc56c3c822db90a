#include "pipeline/project/built_language.hpp"

#include <algorithm>
#include <span>

#include "pipeline/base/hash.hpp"
#include "pipeline/base/parallel.hpp"
#include "pipeline/text/check/spelling.hpp"
#include "pipeline/web/report/language_part.hpp"

namespace xq {
namespace {

// A language reads every file but those of the languages that it never falls back on.
std::string inputs_digest(const TextInputs& inputs, const Language& language) {
    Hasher hasher;
    hasher.add(layout_tools_digest(inputs.fonts)).add(inputs.report_parts == ReportParts::with ? "report" : "");
    hasher.add(inputs.project.conventions.needs.digest);
    hasher.add(spelling_dictionary_identity(language.tag));
    auto unread = mapped(inputs.project.languages, [&](const auto& other) { return other.folder() + "/"; });
    for (const auto* next = &language; next != nullptr; next = inputs.project.fallback_of(*next)) {
        hasher.add(next->tag).add(next->name.text);
        std::erase(unread, next->folder() + "/");
    }
    for (const auto& file : inputs.strings) {
        if (std::ranges::none_of(unread, [&](const std::string& folder) { return file.name.starts_with(folder); })) {
            hasher.add(file.name).add(file.bytes);
        }
    }
    return hasher.digest();
}

LanguageResults run_text_stages(const TextInputs& inputs, const Language& language, Cache& cache) {
    LayoutCache layouts(cache, inputs.fonts, language.tag);
    auto typeset = typeset_language(inputs.project, inputs.fonts, language, cache.is_on() ? &layouts : nullptr);
    LanguageResults built{typeset.progress};
    layouts.save();
    if (language.usable) {
        built.packed = pack_language(typeset.layout, typeset.tiles, typeset.findings);
    }
    if (inputs.report_parts == ReportParts::with) {
        built.report_part = report_part(inputs.project.script, language, typeset, built.packed);
    }
    for (int number = 0; number < std::ssize(typeset.layout.strings); ++number) {
        if (const auto& fitting = typeset.layout.strings[number].fitting;
            fitting.hyphenated || fitting.narrow || fitting.shortened) {
            built.fitted.push_back({number, fitting});
        }
    }
    built.findings = std::move(typeset.findings);
    return built;
}

}  // namespace

BuiltLanguage build_language(const TextInputs& inputs, const Language& language, Cache& cache) {
    const auto key = Hasher().add("language").add(language.tag).digest();
    LayoutCache::keep(cache, language.tag);
    const auto make = [&] { return run_text_stages(inputs, language, cache); };
    return {cache.recall(key, inputs_digest(inputs, language), make), &language};
}

BuiltText build_text(const LoadedText& text, Cache& cache, ReportParts report_parts, const std::string& only) {
    const auto chosen = only.empty() ? std::span(text.project.languages) : std::span(&text.project.language(only), 1);
    BuiltText built{std::vector<BuiltLanguage>(chosen.size()), text.findings};
    parallel_for(chosen.size(), [&](std::size_t i) {
        built.languages[i] =
            build_language({text.files.strings, text.project, text.fonts, report_parts}, chosen[i], cache);
    });
    std::erase_if(built.findings.list(), [&](const Finding& finding) {
        return !only.empty() && !finding.language.empty() && finding.language != chosen.front().tag;
    });
    for (const auto& language : built.languages) {
        built.findings.append(language.findings);
    }
    built.findings.sort();
    return built;
}

BuiltText build_text(const LoadedText& text, const std::string& only) {
    Cache none;
    return build_text(text, none, ReportParts::without, only);
}

}  // namespace xq
