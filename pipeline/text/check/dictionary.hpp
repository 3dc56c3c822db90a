// Whether a language's dictionary is in step with the source.
#pragma once

#include "pipeline/text/load/project.hpp"

namespace xq {

/// Counted in distinct sentences.
struct Progress {
    int total = 0;
    int translated = 0;
    int needs_review = 0;
};

/// Reports missing-translation, stale-translation, needs-review and conflict.
Progress check_dictionary(const Script& script, const Language& language, Findings& findings);

}  // namespace xq
