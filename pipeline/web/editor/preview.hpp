// What a typed text would come to, wherever it shows.
#pragma once

#include <vector>

#include "pipeline/web/editor/edits.hpp"

namespace xq::serve {

struct PreviewUse {
    const Row* row = nullptr;
    LaidOutString string;
};

struct Preview {
    /// The row's own first, then the other rows that take the same wording. For a term, also the strings that name it
    /// and are over, or else the tightest of them.
    std::vector<PreviewUse> uses;
    std::vector<PreviewUse> neighbours;  ///< Those on its screens, if it takes them into or out of the narrow font.
    Findings findings;                   ///< Of the layout. Each has its string's number.
};

/// Quick enough for each keystroke.
[[nodiscard]] Preview make_preview(const Snapshot& snapshot, const Language& language, const Row& row,
                                   const Edit& edit);

/// What the checks that do not concern layout say. A word that the speller has never seen may take half a second.
[[nodiscard]] Findings review_typed(const Snapshot& snapshot, const Language& language, const Row& row,
                                    const Edit& edit);

}  // namespace xq::serve
