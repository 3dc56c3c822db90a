#include "pipeline/translate/briefing.hpp"

#include <fmt/core.h>

namespace xq::workbench {

std::string to_lines(const Briefing& briefing) {
    std::string lines;
    const auto add = [&](std::string_view label, const std::string& text) {
        lines += text.empty() ? "" : fmt::format("{}{}: {}", lines.empty() ? "" : "\n", label, text);
    };
    add("English", briefing.english);
    add("Note", briefing.note);
    add("Speaker", briefing.speaker);
    add("Box", briefing.box);
    return lines;
}

}  // namespace xq::workbench
