// The glyphs that one language uses, and the one-byte codes for the commonest glyphs and pairs.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "pipeline/text/shape/glyph_numbers.hpp"

namespace xq {

/// A line as the console plays it: glyph numbers, and control codes with their operands.
using CodeRun = std::u32string;

[[nodiscard]] constexpr char32_t control_token(int code, int first, int second = 0) {
    return static_cast<char32_t>(code << 24 | (first & 0xFF) << 8 | (second & 0xFF));
}

class FontBank {
public:
    explicit FontBank(const Digits& digits);

    /// The glyph's number.
    [[nodiscard]] char32_t add(const ShapedGlyph& glyph) { return numbers_.number_of(glyph); }
    [[nodiscard]] int glyph_count() const { return static_cast<int>(numbers_.glyphs().size()); }

    /// Gives the short codes to what saves the most bytes in these runs.
    void choose_short_codes(const std::vector<const CodeRun*>& runs);
    [[nodiscard]] std::string encode(const CodeRun& run) const;

    /// May be longer than a bank.
    [[nodiscard]] std::string bytes() const;

private:
    struct ShortCode {
        char32_t second = 0;
        int byte = 0;
    };

    GlyphNumbers numbers_;
    std::vector<char32_t> digits_;
    std::vector<std::uint64_t> short_codes_;  ///< Pairs of glyphs, by code.
    std::vector<std::vector<ShortCode>> codes_by_first_;
};

}  // namespace xq
