// The source as a translator meets it: each sentence once, with what there is to know about it.
#pragma once

#include <string>
#include <vector>

#include "pipeline/text/load/project.hpp"
#include "pipeline/translate/briefing.hpp"

namespace xq::workbench {

using Uses = std::vector<const SourceString*>;

struct Sentence {
    std::string text;
    Uses uses;

    [[nodiscard]] std::vector<std::string> contexts() const;
    [[nodiscard]] Uses uses_in(const std::string& context) const;
};

/// In the order of their first use.
[[nodiscard]] std::vector<Sentence> sentences_of(const Script& script);

/// `reference` may be null.
[[nodiscard]] Briefing brief(const Uses& uses, const BoxSet& boxes, const Language* reference);

}  // namespace xq::workbench
