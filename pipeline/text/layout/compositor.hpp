// The layout stage: shapes a text, breaks it, and gives each glyph its place in the box.
#pragma once

#include <string>
#include <vector>

#include "pipeline/text/layout/page.hpp"
#include "pipeline/text/linebreak/paginate.hpp"
#include "pipeline/text/linebreak/word_breaks.hpp"
#include "pipeline/text/shape/shaper.hpp"

namespace xq {

/// As a Box's height: it grows with the text, as for `xqpack layout --width`.
inline constexpr int any_height = 0;

struct Composition {
    std::vector<Page> pages;
    std::u32string missing;  ///< The characters that no font has.
};

/// The room that the box has for lines of this language.
[[nodiscard]] Frame frame_for(const Language& language, const Box& box);

/// Lays text out with one language's fonts and rules. For one thread at a time.
class Compositor {
public:
    Compositor(const Language& language, const std::vector<Icon>& icons, const Digits* digits = nullptr,
               const Chain* chain = nullptr);

    [[nodiscard]] Composition compose(const RichText& text, const Box& box, Hyphens hyphens);
    /// All that `compose` depends on, but for the fonts' files.
    [[nodiscard]] std::string inputs_of(const RichText& text, const Box& box, Hyphens hyphens) const;
    /// Of the language and its chain.
    [[nodiscard]] const std::string& settings() const { return settings_digest_; }
    [[nodiscard]] const Digits& digits() const { return shaper_.digits(); }

private:
    [[nodiscard]] Line place_line(const RichText& text, const ShapedText& shaped, const LineSpan& span) const;
    void align(Line& line, const Box& box) const;
    void stack(Page& page, const Box& box) const;

    const Language& language_;
    const std::vector<Icon>& icons_;
    Shaper shaper_;
    BreakRules rules_;
    Rect digit_ink_;  ///< What any digit may cover, from its pen.
    std::string settings_digest_;
};

}  // namespace xq
