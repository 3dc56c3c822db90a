// The pictures and the figure that the page shows at each keystroke.
#pragma once

#include <string>
#include <vector>

#include "pipeline/web/editor/snapshot.hpp"

namespace xq::serve {

struct PreviewCase {
    std::string label;
    int spare = 0;  ///< Pixels left on the last page; negative if the text is over.
    std::vector<Image> pages;
};

struct Preview {
    static constexpr std::size_t max_cases = 4;
    static constexpr std::size_t max_pages = 12;

    std::string language;  ///< Whose wording it shows: the fallback's, for an empty text.
    std::size_t case_count = 0;
    std::vector<PreviewCase> cases;  ///< The tightest, in that order.
    Findings findings;
};

[[nodiscard]] Preview make_preview(const Snapshot& snapshot, const Language& language, const Row& row,
                                   const std::string& typed);

}  // namespace xq::serve
