// What a translator is told about a sentence.
#pragma once

#include <string>

namespace xq::workbench {

struct Briefing {
    std::string english;
    std::string note;
    std::string box;  ///< Such as "hall-item, 84x19 px".
    std::string speaker;
    int width = 0;  ///< Of the narrowest box; 0 without one.
};

/// The briefing as labelled lines.
[[nodiscard]] std::string to_lines(const Briefing& briefing);

}  // namespace xq::workbench
