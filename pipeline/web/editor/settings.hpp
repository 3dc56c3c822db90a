// What a translator switches on and off, beside writing.
#pragma once

#include "pipeline/translate/edit/changes.hpp"
#include "pipeline/web/editor/snapshot.hpp"

namespace xq::serve {

struct Switch {
    /// "allow" silences kinds of warning for the row's sentence, "words" lists rightly spelled ones for the language,
    /// and "draft" is the language's.
    std::string name;
    std::string language;
    std::string key;  ///< A Row's.
    std::vector<std::string> values;
    bool on = true;
};

/// Throws CannotRun.
[[nodiscard]] edit::Changes switch_changes(const Snapshot& snapshot, const Switch& wanted);

}  // namespace xq::serve
