// Takes one language through the text stages, unless the cache has what they made of the same files.
#pragma once

#include <string>

#include "pipeline/project/loaded_text.hpp"
#include "pipeline/snes/banks/pack.hpp"
#include "pipeline/text/typeset.hpp"

namespace xq {

struct FittedString {
    int string = 0;
    Fitting fitting;
};

/// All that is made from the language's layout.
struct LanguageResults {
    Progress progress;
    PackedLanguage packed;
    Findings findings;
    std::string report_part;
    std::vector<FittedString> fitted;  ///< Those that did not fit as they are written.
};

struct BuiltLanguage : LanguageResults {
    const Language* language = nullptr;
};

enum class ReportParts { without, with };

struct TextInputs {
    const Files& strings;  ///< What the project was loaded from.
    const Project& project;
    const FontLibrary& fonts;
    ReportParts report_parts;
};

/// Languages can be built at the same time.
[[nodiscard]] BuiltLanguage build_language(const TextInputs& inputs, const Language& language, Cache& cache);

struct BuiltText {
    std::vector<BuiltLanguage> languages;
    Findings findings;  ///< Those of the loading too.
};

/// Every language, or just the one that `only` names. The other languages' findings are then left out.
[[nodiscard]] BuiltText build_text(const LoadedText& text, Cache& cache, ReportParts report_parts,
                                   const std::string& only);
[[nodiscard]] BuiltText build_text(const LoadedText& text, const std::string& only = {});

}  // namespace xq
