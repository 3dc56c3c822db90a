// Finds the sentence and the field that each row of a sheet is about.
#pragma once

#include <map>

#include "pipeline/translate/edit/translation_file.hpp"
#include "pipeline/translate/exchange/sheet.hpp"
#include "pipeline/translate/sentences.hpp"

namespace xq::exchange {

struct Matches {
    /// By sentence, the rows that hold a translation. A row without a context has the field {"text"}.
    std::vector<std::map<edit::Field, const Row*>> rows;
    int unmatched = 0;
};

/// A row that matches nothing is a warning. Rows that contradict each other, and damaged Chinese, are errors.
[[nodiscard]] Matches match_rows(const Sheet& sheet, const std::vector<workbench::Sentence>& sentences,
                                 const std::vector<std::string>& speakers, Findings& findings);

}  // namespace xq::exchange
