// Takes one text through every text stage: parse, expand, shape, break, lay out, fit and check.
#pragma once

#include <map>

#include "pipeline/text/check/letters.hpp"
#include "pipeline/text/expand/expander.hpp"
#include "pipeline/text/layout/layout_cache.hpp"

namespace xq {

/// What a string brings to its fitting, beside its wording.
struct Leeway {
    const Wording* short_wording = nullptr;
    bool in_narrow_menu = false;
};

/// For one language, which must be `usable`, and one thread at a time.
class Typesetter {
public:
    /// `digits` are those of the language that shows the text, if that is another which falls back on this one.
    Typesetter(const Project& project, const FontLibrary& fonts, const Language& language,
               const Digits* digits = nullptr, LayoutCache* layouts = nullptr);

    /// `source` is the source sentence whose placeholders the wording has to keep, if it is a translation.
    /// Takes the first that fits of: the text as written, hyphenated, in the narrow chain, and the short wording in
    /// those three ways. A string that overflows even so is laid out in the last way, so that the report can show it.
    [[nodiscard]] LaidOutString set(const Wording& wording, const std::string* source, const Box& box,
                                    Findings& findings, const Leeway& leeway = {});

    [[nodiscard]] const Digits& digits() const { return usual_.compositor.digits(); }

private:
    /// The stages that depend on the chain.
    struct Stages {
        Stages(const Language& language, const std::vector<Icon>& icons, const Digits* digits, const Chain* chain,
               LayoutCache* layouts)
            : compositor(language, icons, digits, chain),
              letters(language, icons, chain, layouts != nullptr ? &layouts->memo() : nullptr, compositor.settings()) {}

        Compositor compositor;
        LetterCheck letters;
    };
    struct Attempt;

    [[nodiscard]] Stages& stages_for(const Box& box, bool narrow);
    [[nodiscard]] Attempt lay_out(const Expansion& expansion, const Box& box, bool narrow);
    [[nodiscard]] Attempt fit(const Wording& wording, const std::string* source, const Box& box, bool in_narrow_menu,
                              Findings& findings);
    [[nodiscard]] std::optional<Message> placeholders_in(const std::string& source) const;

    const std::vector<Argument>& arguments_;
    const BoxSet& boxes_;
    const std::vector<Icon>& icons_;
    const Language& language_;
    Expander expander_;
    Stages usual_;
    std::map<const Chain*, Stages> others_;
    LayoutCache* layouts_;
};

}  // namespace xq
