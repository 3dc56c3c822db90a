// Takes one language through the text stages, unless the cache has what they made of the same files.
#pragma once

#include <string>

#include "pipeline/snes/banks/pack.hpp"
#include "pipeline/text/typeset.hpp"

namespace xq {

/// All that is made from the language's layout.
struct AnalysedLanguage {
    const Language* language = nullptr;
    Progress progress;
    PackedLanguage packed;
    Findings findings;
    std::string report_part;
};

enum class ReportParts { without, with };

struct TextInputs {
    const Files& strings;  ///< What the project was loaded from.
    const Project& project;
    const FontLibrary& fonts;
    ReportParts report_parts;
};

/// Languages can be analysed at the same time.
[[nodiscard]] AnalysedLanguage analyse_language(const TextInputs& inputs, const Language& language, Cache& cache);

}  // namespace xq
