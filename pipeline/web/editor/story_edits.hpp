// What an author does to scenes and decks, as changes of the project's files. The translations follow.
#pragma once

#include "pipeline/web/editor/story.hpp"

namespace xq::serve {

struct StoryEdit {
    std::string action;  ///< One of add, remove, move, ask, speaker, face and picture.
    std::string file;
    std::string digest;  ///< Of the file, as the page showed it.
    edit::Path item;     ///< For all but add.
    edit::Path place;    ///< For add and move: a list, and a number in it.
    std::string value;   ///< A speaker, a face or a picture; empty for none.
};

struct StoryChanges {
    edit::Changes changes;
    edit::Path item;  ///< Where the new or edited item now is.
};

/// Throws edit::Refused if the file is no longer the one that was shown, or if the source would have a new error.
[[nodiscard]] StoryChanges story_changes(const Snapshot& snapshot, const StoryEdit& edit);

/// Takes back the change of a source file. Throws edit::Refused if that has changed again.
[[nodiscard]] edit::Changes undoing(const Snapshot& snapshot, const edit::Change& change);

/// Whether the file is as the change left it.
[[nodiscard]] bool can_undo(const Snapshot& snapshot, const edit::Change& change);

/// The pictures that a card can show.
[[nodiscard]] std::vector<std::string> card_pictures(const Snapshot& snapshot);

}  // namespace xq::serve
