// The source as a translator meets it: each sentence once, with what there is to know about it.
#pragma once

#include <string>
#include <vector>

#include "pipeline/load/project.hpp"

namespace xq::workbench {

/// The language that is shown beside the Chinese, for those who do not read it.
inline constexpr const char* reference_language = "en";

using Uses = std::vector<const SourceString*>;

struct Sentence {
    std::string text;
    Uses uses;

    [[nodiscard]] std::vector<std::string> contexts() const;
    [[nodiscard]] Uses uses_in(const std::string& context) const;
};

/// In the order of their first use.
[[nodiscard]] std::vector<Sentence> sentences_of(const Script& script);

struct Briefing {
    std::string english;
    std::string note;
    std::string box;  ///< Such as "hall-item, 84x19 px".
    std::string speaker;
    int width = 0;  ///< Of the narrowest box; 0 without one.
};

/// `english` may be null.
[[nodiscard]] Briefing brief(const Uses& uses, const BoxSet& boxes, const Language* english);

/// The briefing as labelled lines.
[[nodiscard]] std::string to_lines(const Briefing& briefing);

}  // namespace xq::workbench
