// The shape stage: HarfBuzz, run by run, through a language's font chain.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "pipeline/text/expand/rich_text.hpp"
#include "pipeline/text/load/font_chain.hpp"
#include "pipeline/text/shape/cluster_ink.hpp"
#include "pipeline/text/shape/graphemes.hpp"
#include "pipeline/text/shape/shaped_text.hpp"

namespace xq {

/// For one thread at a time.
class Shaper {
public:
    /// A number's field is filled with `digits` if they are given, and else with this language's own.
    /// `chain` is another of its chains than the usual one.
    Shaper(const Language& language, const std::vector<Icon>& icons, const Digits* digits = nullptr,
           const Chain* chain = nullptr);

    [[nodiscard]] ShapedText shape(const RichText& text);
    /// Leaves out a break that falls inside a cluster, or whose letters no font has.
    void add_cuts(const std::vector<WordBreak>& breaks, ShapedText& shaped);
    [[nodiscard]] const Digits& digits() const { return digits_; }

private:
    /// Graphemes that HarfBuzz shapes in one call.
    struct Run {
        GlyphOrigin origin;
        hb_script_t script = HB_SCRIPT_COMMON;
        std::uint8_t level = 0;
        int begin = 0;
        int end = 0;
    };

    [[nodiscard]] ShapedGlyph lone_glyph(char32_t character);
    [[nodiscard]] std::optional<Insert> shape_insert(std::u16string_view units);
    /// Adds a cluster that needs no font: a break, an icon or a number. Gives its end.
    int add_special(const RichText& text, int begin, std::uint8_t level, ShapedText& shaped) const;
    void add_missing(std::u32string_view grapheme, Cluster cluster, ShapedText& shaped);
    void shape_run(const RichText& text, Run& run, ShapedText& shaped);

    const std::vector<Icon>& icons_;
    FontChain chain_;
    Graphemes graphemes_;
    hb_language_t language_;
    bool right_to_left_;
    bool low_ellipsis_;
    Headroom headroom_;
    std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer_;
    Digits digits_;
    ShapedGlyph hyphen_;
};

}  // namespace xq
