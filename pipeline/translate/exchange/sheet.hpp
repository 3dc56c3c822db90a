// What PO, XLIFF and CSV have in common: a list of texts to translate.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/base/files.hpp"
#include "pipeline/translate/briefing.hpp"

namespace xq::exchange {

struct Row {
    std::string source;
    std::string context;  ///< The source's, or "speaker=NAME" or "form=NAME".
    std::string translation;
    std::optional<bool> needs_review;  ///< Nothing if the file does not say.
    std::string was;
    bool trimmed = false;  ///< The format cannot tell the spaces round a text from padding, so they were dropped.
    workbench::Briefing briefing;
    Location where;  ///< For export, in the source; after reading, in the file that was read.
};

struct Sheet {
    std::string language;  ///< Empty if the file does not say.
    std::vector<Row> rows;
    std::string source_language;
    std::string reference_language;
};

/// Without white space of any kind around it.
[[nodiscard]] std::string without_padding(std::string_view text);

void report_lost_chinese(const Location& where, Findings& findings);

// Readers take text from decode_text, and report what is wrong with it.
[[nodiscard]] std::string write_csv(const Sheet& sheet);
/// A column may be headed by `tag` or its language's name.
[[nodiscard]] Sheet read_csv(const NamedBytes& text, const std::string& tag, Findings& findings);

[[nodiscard]] std::string write_po(const Sheet& sheet);
[[nodiscard]] Sheet read_po(const NamedBytes& text, Findings& findings);

[[nodiscard]] std::string write_xliff(const Sheet& sheet);
[[nodiscard]] Sheet read_xliff(const NamedBytes& text, Findings& findings);

}  // namespace xq::exchange
