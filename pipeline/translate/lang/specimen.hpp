// Sets all of a language's letters in a font chain, to see what room they take and whether they can be read.
#pragma once

#include <set>
#include <string>

#include "pipeline/text/load/project.hpp"

namespace xq::workbench {

struct Specimen {
    Rect ink;                         ///< From the baseline.
    Rect usual_ink;                   ///< Without the vowel points that Arabic and Hebrew mostly leave out.
    std::set<std::string> unshaped;   ///< The causes of its "shaping" findings,
    std::set<std::string> illegible;  ///< and of those about letters that cannot be told apart.
};

[[nodiscard]] Specimen set_specimen(const Language& language, std::u32string letters, const FontLibrary& fonts);

}  // namespace xq::workbench
