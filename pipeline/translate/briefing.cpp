#include "pipeline/translate/briefing.hpp"

#include <fmt/core.h>
#include <unicode/locid.h>

namespace xq::workbench {

std::string language_label(const std::string& tag) {
    if (tag.empty()) {
        return "";
    }
    icu::UnicodeString name;
    std::string label;
    return icu::Locale(tag.c_str()).getDisplayLanguage(icu::Locale("en"), name).toUTF8String(label);
}

std::string to_lines(const Briefing& briefing) {
    std::string lines;
    const auto add = [&](std::string_view label, const std::string& text) {
        lines += text.empty() ? "" : fmt::format("{}{}: {}", lines.empty() ? "" : "\n", label, text);
    };
    add(language_label(briefing.reference_language), briefing.reference);
    add("Note", briefing.note);
    add("Speaker", briefing.speaker);
    add("Box", briefing.box);
    return lines;
}

}  // namespace xq::workbench
