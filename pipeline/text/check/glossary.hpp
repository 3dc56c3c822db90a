// Whether a translation names each term as its language's glossary does.
#pragma once

#include <string>
#include <vector>

#include "pipeline/text/load/project.hpp"

namespace xq {

class GlossaryCheck {
public:
    struct Term {
        std::string source;
        std::string translation;            ///< Empty for a word that is not checked.
        std::vector<std::u32string> stems;  ///< Any of these in a sentence counts as the term.
        bool is_word = false;               ///< The source is of an alphabet with two cases.
    };

    GlossaryCheck(const Script& script, const Language& language);

    /// The terms of the source sentence of which the translation has no form.
    [[nodiscard]] std::vector<Term> terms_missed(std::string_view source, std::string_view translation) const;

private:
    std::vector<Term> terms_;  ///< Longest first, so that 火車 is not taken for 火.
};

}  // namespace xq
