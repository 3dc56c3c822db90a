// An entry is the same in whichever file of its folder it stands, so files may be renamed, split and joined.
#pragma once

#include <map>
#include <string>

#include "pipeline/translate/edit/merge.hpp"

namespace xq {

using Outlines = std::map<std::string, edit::Part>;

struct FolderVersions {
    Outlines base;
    Outlines ours;
    Outlines theirs;
};

/// Where a file's entries are: at its top, or a level down, as in `pictures:`.
enum class Entries { at_top, in_sections };

/// Gives the three versions the same files, and puts each entry into the same file in all that have it: where we have
/// moved it, or else where they have it.
void agree_on_homes(FolderVersions& folder, Entries entries, const edit::MergeRules& rules);

/// Drops sections that have nothing in them, and tells whether the file has any entry.
bool tidy_sections(edit::Part& file, Entries entries);

}  // namespace xq
