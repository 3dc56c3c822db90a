// Writes what the page saves into the project's YAML.
#pragma once

#include <string>

#include "pipeline/web/editor/snapshot.hpp"

namespace xq::serve {

struct Edit {
    std::string language;
    std::string key;  ///< A Row's.
    std::string text;
    std::string base;       ///< The text that the editor started from.
    bool reviewed = false;  ///< Also removes the entry's `was`.
};

/// Throws edit::Refused, having written nothing, if the string is no longer `base`, if its file is no longer the
/// snapshot's or has errors, or if that file lies outside the project.
void save_edit(const Snapshot& snapshot, const Edit& edit);

}  // namespace xq::serve
