// A small project in memory, with the real fonts and the real languages' settings.
#pragma once

#include <string>
#include <vector>

#include "pipeline/snes/banks/pack.hpp"
#include "pipeline/text/typeset.hpp"
#include "pipeline/text/typesetter.hpp"

namespace xq::test {

using Lines = std::vector<std::string>;

[[nodiscard]] FontLibrary& real_fonts();

struct Laid {
    LaidOutString string;
    Findings findings;

    /// The first case's lines, with "/" between two pages.
    [[nodiscard]] Lines lines() const;
    /// Each case's first line.
    [[nodiscard]] Lines cases() const;
    [[nodiscard]] Lines kinds() const;
};

[[nodiscard]] Lines kinds_of(const Findings& findings);

/// Has the boxes "label" (64×19), "banner" (96×38) and "dialogue" (176×57, pages), the terms 馬 and 兵, and the
/// arguments {piece} and {count}. Its languages are the six shipped ones and fr, de, ru, pl, th and ar.
class TextProject {
public:
    /// `added` take the place of those of the same name.
    explicit TextProject(const Files& added = {});

    [[nodiscard]] Laid lay(const std::string& tag, const std::string& text, const Box& box) const;
    [[nodiscard]] Laid lay(const std::string& tag, const std::string& text, int width = 240) const;
    [[nodiscard]] const Box& box(const std::string& name) const;
    [[nodiscard]] TypesetLanguage typeset(const std::string& tag) const;

    Files files;
    Findings findings;
    Project project;
};

}  // namespace xq::test
