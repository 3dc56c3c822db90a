// Writes what the page saves into the project's YAML.
#pragma once

#include <string>

#include "pipeline/translate/edit/changes.hpp"
#include "pipeline/web/editor/snapshot.hpp"

namespace xq::serve {

struct FieldEdit {
    std::string name;  ///< As `field_name` gives it.
    std::string text;
    std::string base;
};

struct Edit {
    std::string language;
    std::string key;  ///< A Row's.
    std::string text;
    std::string base;         ///< The text that the editor started from.
    bool reviewed = false;    ///< Also removes the entry's `was`.
    bool all_copies = false;  ///< For a sentence of the source: wherever it stands, and not only in this row.
    /// A Conflict's key. `text` and `base` are then those of its field, and the conflict is removed.
    std::string conflict;
    std::vector<FieldEdit> more;  ///< Of the entry's other fields.
};

/// The fields that an edit of a translation changes, its main one included. Throws CannotRun if the row can have no
/// such field.
[[nodiscard]] std::vector<FieldEdit> edited_fields(const Language& language, const Row& row, const Edit& edit);

/// Throws edit::Refused if a text is no longer its `base`, or if its file has errors.
[[nodiscard]] edit::Changes text_changes(const Snapshot& snapshot, const Edit& edit);

/// Throws edit::Refused, having written nothing, if a file is no longer the snapshot's, or lies outside the project.
void save_changes(const Snapshot& snapshot, const edit::Changes& changes);

}  // namespace xq::serve
