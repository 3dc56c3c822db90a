#include "pipeline/text/typesetter.hpp"

#include <algorithm>

#include "pipeline/text/check/fit.hpp"
#include "pipeline/text/check/placeholders.hpp"

namespace xq {

Typesetter::Typesetter(const Project& project, const FontLibrary& fonts, const Language& language, const Digits* digits,
                       LayoutCache* layouts)
    : arguments_(project.script.arguments),
      boxes_(project.boxes_of(language)),
      icons_(fonts.icons()),
      language_(language),
      expander_(project, language),
      usual_(language, fonts.icons(), digits, nullptr, layouts),
      layouts_(layouts) {}

std::optional<Message> Typesetter::placeholders_in(const std::string& source) const {
    if (source.find('{') == std::string::npos && source.find('<') == std::string::npos) {
        return Message();
    }
    // The source's own faults are reported with the source language.
    Findings faults;
    return parse_message({source}, arguments_, icons_, faults);
}

struct Typesetter::Attempt {
    LaidOutString string;
    std::u32string missing;
    bool fits = true;
};

Typesetter::Stages& Typesetter::stages_for(const Box& box, bool narrow) {
    const auto own = std::ranges::find_if(
        language_.boxes, [&](const OwnBox& each) { return each.name.text == box.name && !each.chain.empty(); });
    if (!narrow && own == language_.boxes.end()) {
        return usual_;
    }
    const Chain* chain = narrow ? &language_.narrow_chain : &own->chain;
    return others_.try_emplace(chain, language_, icons_, &digits(), chain, layouts_).first->second;
}

Typesetter::Attempt Typesetter::lay_out(const Expansion& expansion, const Box& box, bool narrow) {
    auto& compositor = stages_for(box, narrow).compositor;
    const Frame frame = frame_for(language_, box);
    const bool can_hyphenate = language_.patterns != nullptr && frame.wraps;
    Attempt attempt{{{}, language_.tag, language_.right_to_left, frame.lines}};
    auto& string = attempt.string;
    string.fitting.narrow = narrow;
    for (const auto& expanded : expansion.cases) {
        auto& in_case = string.cases.emplace_back(LaidOutCase{expanded.label});
        const auto compose = [&](Hyphens hyphens) {
            auto composition = layouts_ != nullptr ? layouts_->compose(compositor, expanded.text, box, hyphens)
                                                   : compositor.compose(expanded.text, box, hyphens);
            attempt.missing += composition.missing;
            in_case.pages = std::move(composition.pages);
            return fits(in_case, string.max_lines, box);
        };
        if (!compose(Hyphens::as_written)) {
            string.fitting.hyphenated = can_hyphenate;
            attempt.fits = can_hyphenate && compose(Hyphens::by_patterns) && attempt.fits;
        }
    }
    return attempt;
}

Typesetter::Attempt Typesetter::fit(const Wording& wording, const std::string* source, const Box& box,
                                    bool in_narrow_menu, Findings& findings) {
    const auto message = parse_message(wording, arguments_, icons_, findings);
    if (!message) {
        return {{wording, language_.tag, language_.right_to_left, frame_for(language_, box).lines}};
    }
    if (const auto original = source != nullptr ? placeholders_in(*source) : std::nullopt) {
        check_placeholders(*original, *message, arguments_, icons_, wording.where, findings);
    }
    auto expansion = expander_.expand(*message, wording.where, findings);
    const bool has_narrow = !language_.narrow_chain.empty();
    auto attempt = lay_out(expansion, box, false);
    if (has_narrow && (in_narrow_menu || !attempt.fits)) {
        // For its menu's sake, no text gives up fitting.
        if (auto narrow = lay_out(expansion, box, true); narrow.fits || !attempt.fits) {
            narrow.string.fitting.for_menu = attempt.fits;
            attempt = std::move(narrow);
        }
    }
    attempt.string.wording = wording;
    attempt.string.choices = std::move(expansion.choices);
    check_glyphs(attempt.missing, attempt.string, findings);
    stages_for(box, attempt.string.fitting.narrow).letters.check(expansion.cases, wording.where, findings);
    return attempt;
}

LaidOutString Typesetter::set(const Wording& wording, const std::string* source, const Box& box, Findings& findings,
                              const Leeway& leeway) {
    auto attempt = fit(wording, source, box, leeway.in_narrow_menu, findings);
    // It is checked even where it is not needed, as the next edit may bring it on the screen.
    if (leeway.short_wording != nullptr) {
        auto brief = fit(*leeway.short_wording, source, box, leeway.in_narrow_menu, findings);
        if (!attempt.fits && !brief.string.cases.empty()) {
            attempt = std::move(brief);
            attempt.string.fitting.shortened = true;
        }
    }
    if (!attempt.fits) {
        check_fit(attempt.string, box, boxes_, language_, findings);
    }
    return std::move(attempt.string);
}

}  // namespace xq
