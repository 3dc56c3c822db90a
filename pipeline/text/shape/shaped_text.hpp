// Text as glyphs, still in reading order and on one endless line.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "pipeline/base/hash.hpp"
#include "pipeline/text/fonts/glyph.hpp"

namespace xq {

struct ShapedGlyph {
    const Glyph* glyph = nullptr;
    int left = 0;  ///< From the pen to the ink's corner.
    int top = 0;   ///< From the baseline to the ink's corner.
    int advance = 0;

    bool operator==(const ShapedGlyph&) const = default;

    struct Hash {
        std::size_t operator()(const ShapedGlyph& shape) const noexcept {
            return spread(std::hash<const Glyph*>()(shape.glyph) +
                          static_cast<std::size_t>(shape.advance + 31 * shape.top + 961 * shape.left));
        }
    };
};

/// The glyphs 0 to 9, all with one advance, from which the console fills a number's field.
using Digits = std::array<ShapedGlyph, 10>;

/// The least that a line can hold: no break falls inside one.
struct Cluster {
    enum class Kind : std::uint8_t { ink, number, space, soft_hyphen, line_break, page_break };

    Kind kind = Kind::ink;
    std::uint8_t level = 0;  ///< Its bidirectional level; odd is right to left.
    int begin = 0;           ///< In UTF-16 units.
    int end = 0;
    int first_glyph = 0;  ///< Its glyphs are stored from left to right.
    int glyph_count = 0;
    int width = 0;
    int ink_before = 0;  ///< How far its ink reaches past its start, in the direction of reading,
    int ink_after = 0;   ///< and past its end.

    [[nodiscard]] bool is_hard_break() const { return kind == Kind::line_break || kind == Kind::page_break; }
};

/// What a line shows at one of its ends that is not in the text.
struct Insert {
    std::string text;
    std::vector<ShapedGlyph> glyphs;  ///< From left to right.
    int width = 0;
};

/// What happens if a line ends inside a word.
struct Cut {
    Insert before;
    Insert after;
    int resume = 0;  ///< The cluster that follows `after`.
};

struct ShapedText {
    std::vector<Cluster> clusters;
    std::vector<ShapedGlyph> glyphs;
    ShapedGlyph hyphen;       ///< What a soft hyphen shows at the end of a line.
    std::map<int, Cut> cuts;  ///< By the cluster that they come before.
    std::u32string missing;   ///< The characters that no font has.
};

}  // namespace xq
