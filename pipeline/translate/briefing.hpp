// What a translator is told about a sentence.
#pragma once

#include <string>

namespace xq::workbench {

struct Briefing {
    std::string reference;  ///< The wording in the reference language.
    std::string note;
    std::string box;  ///< Such as "hall-item, 84x19 px".
    std::string speaker;
    std::string reference_language;
};

/// The language's name in the program's own messages, without its script or region: "French" for fr-CA.
[[nodiscard]] std::string language_label(const std::string& tag);

/// The briefing as labelled lines.
[[nodiscard]] std::string to_lines(const Briefing& briefing);

}  // namespace xq::workbench
