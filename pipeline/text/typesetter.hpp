// Takes one text through every text stage: parse, expand, shape, break, lay out and check.
#pragma once

#include "pipeline/text/check/letters.hpp"
#include "pipeline/text/expand/expander.hpp"
#include "pipeline/text/layout/layout_cache.hpp"

namespace xq {

/// For one language, which must be `usable`, and one thread at a time.
class Typesetter {
public:
    /// `digits` are those of the language that shows the text, if that is another which falls back on this one.
    Typesetter(const Project& project, const FontLibrary& fonts, const Language& language,
               const Digits* digits = nullptr, LayoutCache* layouts = nullptr);

    /// `source` is the source sentence whose placeholders the wording has to keep, if it is a translation.
    /// A string that overflows is laid out all the same, so that the report can show it.
    [[nodiscard]] LaidOutString set(const Wording& wording, const std::string* source, const Box& box,
                                    Findings& findings);

    [[nodiscard]] const Digits& digits() const { return compositor_.digits(); }

private:
    [[nodiscard]] std::optional<Message> placeholders_in(const std::string& source) const;

    const std::vector<Argument>& arguments_;
    const BoxSet& boxes_;
    const std::vector<Icon>& icons_;
    const Language& language_;
    Expander expander_;
    Compositor compositor_;
    LetterCheck letters_;
    LayoutCache* layouts_;
};

}  // namespace xq
