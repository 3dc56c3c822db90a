// What ICU knows about a language.
#pragma once

#include <string>
#include <string_view>

namespace xq::workbench {

struct LocaleFacts {
    std::string tag;
    std::string own_name;
    std::string english_name;
    bool is_known = false;  ///< False if ICU has no data for it, so that the rest is guessed from its script.
    bool right_to_left = false;
    bool uses_ideographs = false;
    std::string breaking;
    std::string plural_forms;     ///< Such as "one (1, 21, 31), few (2, 3, 4), many (0, 5, 6), other".
    std::u32string letters;       ///< In both cases, with its combining marks.
    std::u32string digits;        ///< Its own, if it has any but 0 to 9,
    bool prefers_digits = false;  ///< and whether it usually writes numbers with those.
};

/// Reads the tag as people type it. Throws CannotRun if it is none.
[[nodiscard]] LocaleFacts look_up_locale(std::string_view typed);

}  // namespace xq::workbench
