// Writes what the page saves into the project's YAML.
#pragma once

#include <string>

#include "pipeline/web/editor/snapshot.hpp"

namespace xq::serve {

struct Edit {
    std::string language;
    std::string key;  ///< A Row's.
    std::string text;
    std::string base;         ///< The text that the editor started from.
    bool reviewed = false;    ///< Also removes the entry's `was`.
    bool all_copies = false;  ///< For a sentence of the source: wherever it stands, and not only in this row.
    /// A Conflict's key. `text` and `base` are then those of its field, and the conflict is removed.
    std::string conflict;
};

/// Throws edit::Refused, having written nothing, if the string is no longer `base`, if its file is no longer the
/// snapshot's or has errors, or if that file lies outside the project.
void save_edit(const Snapshot& snapshot, const Edit& edit);

}  // namespace xq::serve
