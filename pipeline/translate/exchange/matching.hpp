// Finds the sentence and the field that each row of a sheet is about.
#pragma once

#include "pipeline/translate/edit/translation_file.hpp"
#include "pipeline/translate/exchange/successors.hpp"

namespace xq::exchange {

struct MatchedRow {
    const Row* row = nullptr;
    edit::Field field;  ///< {"text"} for a row without a context. Empty if the sentence has no such context.
};

struct MatchedSentence {
    std::string exported;  ///< The sentence as the file has it.
    Fate fate;
    std::vector<std::string> contexts;  ///< Today's, or else those in the file.
    std::vector<MatchedRow> rows;
};

/// Rows that contradict each other, and damaged text, are errors. A mark that was made for another unit or language is
/// taken off its row. The matches point into `sheet` and `sentences`.
[[nodiscard]] std::vector<MatchedSentence> match_rows(Sheet& sheet, const std::vector<workbench::Sentence>& sentences,
                                                      const Project& project, const Language& language,
                                                      const Language& obsolete, Findings& findings);

/// Whether the row's translation may be other than what was exported.
[[nodiscard]] bool is_changed(const Row& row);

}  // namespace xq::exchange
