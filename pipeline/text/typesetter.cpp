#include "pipeline/text/typesetter.hpp"

#include "pipeline/text/check/fit.hpp"
#include "pipeline/text/check/placeholders.hpp"

namespace xq {

Typesetter::Typesetter(const Project& project, const FontLibrary& fonts, const Language& language, const Digits* digits,
                       LayoutCache* layouts)
    : arguments_(project.script.arguments),
      boxes_(project.boxes),
      icons_(fonts.icons()),
      language_(language),
      expander_(project, language),
      compositor_(language, fonts.icons(), digits),
      letters_(language, fonts.icons()),
      layouts_(layouts) {}

std::optional<Message> Typesetter::placeholders_in(const std::string& source) const {
    // The source's own faults are reported with the source language.
    Findings faults;
    return parse_message({source}, arguments_, icons_, faults);
}

LaidOutString Typesetter::set(const Wording& wording, const std::string* source, const Box& box, Findings& findings) {
    LaidOutString string{wording, language_.tag, language_.right_to_left, frame_for(language_, box).lines};
    const auto message = parse_message(wording, arguments_, icons_, findings);
    if (!message) {
        return string;
    }
    if (const auto original = source != nullptr ? placeholders_in(*source) : std::nullopt) {
        check_placeholders(*original, *message, arguments_, icons_, wording.where, findings);
    }
    auto expansion = expander_.expand(*message, wording.where, findings);
    std::u32string missing;
    for (auto& expanded : expansion.cases) {
        auto composition = layouts_ != nullptr ? layouts_->compose(compositor_, expanded.text, box)
                                               : compositor_.compose(expanded.text, box);
        missing += composition.missing;
        string.cases.push_back({std::move(expanded.label), std::move(composition.pages)});
    }
    string.choices = std::move(expansion.choices);
    check_glyphs(missing, string, findings);
    letters_.check(expansion.cases, wording.where, findings);
    check_fit(string, box, boxes_, findings);
    return string;
}

}  // namespace xq
