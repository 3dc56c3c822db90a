#include "pipeline/project/analysis.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "pipeline/base/hash.hpp"
#include "pipeline/base/parallel.hpp"
#include "pipeline/base/suggest.hpp"
#include "pipeline/game/art/art.hpp"
#include "pipeline/snes/banks/format.hpp"
#include "pipeline/snes/banks/symbols.hpp"
#include "pipeline/snes/music/stage.hpp"
#include "pipeline/text/load/pseudo.hpp"

namespace xq {

Analysis::Analysis(ProjectFiles project_files, Cache& cache, Pseudo pseudo)
    : files(std::move(project_files)), findings(files.findings) {
    std::vector<yaml::Document> documents;
    in_parallel({
        [&] { fonts.emplace(files.root, files.fonts, findings); },
        [&] { documents = yaml::parse_all(files.strings, cache); },
    });
    project = load_project(documents, *fonts, content.readers(), findings);
    if (pseudo == Pseudo::with) {
        add_pseudo_language(project);
    }
    if (project.languages.size() > bank::max_languages) {
        const auto& extra = project.languages[bank::max_languages];
        findings
            .error("bank-full", extra.name.where,
                   fmt::format("there are {} languages, and the cartridge has banks for {}", project.languages.size(),
                               bank::max_languages),
                   "move a language's folder out of strings/")
            .language = extra.tag;
    }
}

const Language& Analysis::language(std::string_view tag) const {
    if (const auto* found = project.find_language(tag)) {
        return *found;
    }
    std::vector<std::string> tags(project.languages.size());
    std::ranges::transform(project.languages, tags.begin(), &Language::tag);
    throw CannotRun(fmt::format("this project has no language \"{}\"", tag), suggest(tag, tags));
}

void Analysis::set_text(const Language* only) {
    Cache none;
    set_text(none, ReportParts::without, only);
}

void Analysis::set_text(Cache& cache, ReportParts report_parts, const Language* only) {
    for (const auto& language : project.languages) {
        if (only == nullptr || only == &language) {
            languages.push_back({&language});
        }
    }
    parallel_for(languages.size(), [&](std::size_t i) {
        languages[i] = analyse_language({files.strings, project, *fonts, report_parts}, *languages[i].language, cache);
    });
    if (only != nullptr) {
        std::erase_if(findings.list(), [&](const Finding& finding) {
            return !finding.language.empty() && finding.language != only->tag;
        });
    }
    for (const auto& analysed : languages) {
        findings.append(analysed.findings);
    }
    findings.sort();
}

LanguageLayout Analysis::layout_of(const Language& language) const {
    return typeset_language(project, *fonts, language).layout;
}

std::string Analysis::content_digest() const {
    Hasher hasher;
    for (const auto* folder : files.all()) {
        hasher.add(*folder);
    }
    return hasher.add(fonts->digest()).digest();
}

StageOutput Analysis::make_art_and_content(Cache& cache) const {
    const auto digest = Hasher().add("art").add(files.art).add(fonts->digest()).digest();
    const GlyphSource glyphs = [&](char32_t character) { return fonts->ink(character); };
    const art::Folder folder(files.art);
    auto output = cache.stage(digest, [&] { return build_art(folder, glyphs); });
    output.append(content.generate({folder, glyphs, digest, output}, cache));
    return output;
}

void Analysis::run_all_stages(Cache& cache, ReportParts report_parts, const Language* only) {
    StageOutput art;
    StageOutput sound;
    in_parallel({
        [&] { set_text(cache, report_parts, only); },
        // Without its fonts, the art would only repeat that their characters are missing.
        [&] { art = fonts->is_whole() ? make_art_and_content(cache) : StageOutput(); },
        [&] {
            const auto key = Hasher().add("music").add(files.music).digest();
            sound = cache.stage(key, [&] { return music::build(files.music); });
        },
    });
    generated = text_symbols(project);
    generated.append(std::move(art));
    generated.append(std::move(sound));
    findings.append(std::exchange(generated.findings, {}));
    findings.sort();
}

}  // namespace xq
