// Runs every stage up to the link, and holds what they made.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/game/content/content.hpp"
#include "pipeline/project/analysed_language.hpp"
#include "pipeline/project/project_files.hpp"

namespace xq {

enum class Pseudo { without, with };

/// Its parts point to one another, so it stays where it is made.
class Analysis {
public:
    /// Loads the fonts and the strings.
    Analysis(ProjectFiles project_files, Cache& cache, Pseudo pseudo = Pseudo::without);
    Analysis(const Analysis&) = delete;
    Analysis& operator=(const Analysis&) = delete;

    /// Reads the tag as people type it. Throws CannotRun if there is no such language.
    [[nodiscard]] const Language& language(std::string_view tag) const;

    /// Lays out, checks and packs every language, or just one. Then it drops the other languages' findings too.
    void set_text(const Language* only = nullptr);

    /// The same through the cache, while it makes the art, the music and the content's tables.
    void run_all_stages(Cache& cache, ReportParts report_parts, const Language* only = nullptr);

    /// Laid out anew, without any cache.
    [[nodiscard]] LanguageLayout layout_of(const Language& language) const;

    /// Of everything that the cartridge is made from.
    [[nodiscard]] std::string content_digest() const;

    ProjectFiles files;
    Findings findings;
    std::optional<FontLibrary> fonts;
    Content content;
    Project project;
    std::vector<AnalysedLanguage> languages;
    StageOutput generated;

private:
    void set_text(Cache& cache, ReportParts report_parts, const Language* only);
    [[nodiscard]] StageOutput make_art_and_content(Cache& cache) const;
};

}  // namespace xq
