// One run of every stage, from a project's folders to a ROM in memory.
#pragma once

#include "pipeline/project/language_banks.hpp"

namespace xq {

struct RunOptions {
    Pseudo pseudo = Pseudo::without;
    ReportParts report_parts = ReportParts::without;
    bool wants_rom = false;            ///< Else only an engine that its user has changed is assembled.
    std::string only_language;         ///< Empty for all.
    std::vector<std::string> edition;  ///< The tags of the cartridge's languages; empty for all.
    bool text_only = false;            ///< No art, music or assembly is read.
};

/// What the stages were given, and what they made.
struct Run {
    LoadedText text;
    CartridgeFiles files;
    std::vector<BuiltLanguage> languages;
    StageOutput generated;
    LinkedRom linked;        ///< Without a ROM if there are errors, or no assembler has run.
    Findings findings;       ///< Of every stage.
    HousedLanguages housed;  ///< Empty unless there is a ROM.

    /// A strict run fails on warnings too, but for those of a draft, which is unfinished by its own word.
    [[nodiscard]] bool fails(bool strict) const;

    /// The files that findings can point into.
    [[nodiscard]] std::vector<const Files*> sources() const {
        return {&text.files.strings, &text.files.fonts, &text.files.needs, &text.files.bundles,
                &files.art,          &files.music,      &files.engine};
    }
};

/// Writes nothing but the cache. Throws CannotRun.
[[nodiscard]] Run run_stages(const std::filesystem::path& root, const RunOptions& options, Cache& cache);

/// Of everything that the cartridge is made from.
[[nodiscard]] std::string content_digest(const LoadedText& text, const CartridgeFiles& files);

}  // namespace xq
