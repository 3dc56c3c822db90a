// Checks that save a reviewer's time. They are warnings, and `allow:` silences each for one sentence.
#pragma once

#include "pipeline/base/memo.hpp"
#include "pipeline/text/fonts/recipes.hpp"
#include "pipeline/text/load/project.hpp"

namespace xq {

/// Reports glossary, untranslated, spacing, brackets and chinese-variant. `memo` keeps each text's warnings.
void review_language(const Script& script, const std::vector<Icon>& icons, const Language& language, Findings& findings,
                     Memo* memo = nullptr);

}  // namespace xq
