#pragma once

#include "pipeline/text/load/project.hpp"
#include "pipeline/translate/exchange/sheet.hpp"

namespace xq::exchange {

struct ExportRequest {
    const Language* from = nullptr;  ///< By default, the one that the language is translated from.
    bool only_todo = false;
    Spacing spacing = Spacing::kept;
};

/// A row for each sentence in each of its contexts, in the source's order, and one for each other field that the
/// language has for it.
[[nodiscard]] Sheet export_sheet(const Project& project, const Language& language, const ExportRequest& request = {});

/// Offers the translation memory's near matches with each row that is not done.
void add_suggestions(Sheet& sheet, const Project& project, const Language& language, const Files& strings);

/// What a translator who reads `from` is given for a unit: the sentence itself, if that language has no wording.
[[nodiscard]] std::string shown_source(const Language& from, const std::string& sentence, const std::string& context);

/// In the text that the translator reads, without its tags and placeholders.
struct WordCounts {
    int untranslated = 0;
    int to_review = 0;
    int done = 0;
};

[[nodiscard]] WordCounts count_words(const Sheet& sheet);

}  // namespace xq::exchange
