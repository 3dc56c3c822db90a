// The break stage: a shaped text becomes pages of lines.
#pragma once

#include <limits>
#include <vector>

#include "pipeline/text/linebreak/line_filler.hpp"

namespace xq {

/// The room that a text has.
struct Frame {
    static constexpr int unlimited = std::numeric_limits<int>::max();

    int width = 0;
    int lines = unlimited;
    bool pages = false;
    bool wraps = true;
    int wide_lines = unlimited;  ///< The lines below these leave room for the next-page arrow,
    int narrow_width = 0;        ///< and have this width.

    [[nodiscard]] int width_of(std::size_t line) const {
        return static_cast<int>(line) < wide_lines ? width : narrow_width;
    }
};

using PageSpans = std::vector<LineSpan>;

/// Nothing is ever cut: a word that is too wide, or a label that is too long, comes back as it is for the check to
/// find. Reads no files and prints nothing, so the check, the report and the banks share one layout.
[[nodiscard]] std::vector<PageSpans> break_pages(const RichText& text, const ShapedText& shaped, BreakRules& rules,
                                                 const Frame& frame);

}  // namespace xq
