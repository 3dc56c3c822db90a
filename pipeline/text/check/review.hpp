// Checks that save a reviewer's time. They are warnings, and `allow:` silences each for one sentence.
#pragma once

#include "pipeline/text/fonts/recipes.hpp"
#include "pipeline/text/load/project.hpp"

namespace xq {

/// Reports glossary, untranslated, spacing, brackets and chinese-variant.
void review_language(const Script& script, const std::vector<Icon>& icons, const Language& language,
                     Findings& findings);

}  // namespace xq
