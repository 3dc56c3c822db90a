#include "pipeline/web/diff/version.hpp"

#include "pipeline/base/parallel.hpp"

namespace xq {

Side Version::side(const std::string& tag) const {
    const auto found = std::ranges::find(layouts, tag, &LanguageLayout::tag);
    return found == layouts.end() ? Side() : Side{&run.languages[found - layouts.begin()], &*found};
}

Version read_version(const std::filesystem::path& project, Cache& cache) {
    Version version{run_stages(project, {.report_parts = ReportParts::with}, cache)};
    version.staging = screens::stage_screens(version.project());
    version.layouts.resize(version.run.languages.size());
    parallel_for(version.layouts.size(), [&](std::size_t i) {
        const auto& language = *version.run.languages[i].language;
        version.layouts[i] = typeset_language(version.project(), version.run.text.fonts, language).layout;
    });
    return version;
}

}  // namespace xq
