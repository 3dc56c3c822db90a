// The glyphs that one language uses, and the one-byte codes for the commonest glyphs and pairs.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "pipeline/shape/shaped_text.hpp"

namespace xq {

/// A line as the console plays it: glyph numbers, and control codes with their operands.
using Run = std::u32string;

[[nodiscard]] constexpr char32_t control_token(int code, int first, int second = 0) {
    return static_cast<char32_t>(code << 24 | (first & 0xFF) << 8 | (second & 0xFF));
}

class FontBank {
public:
    explicit FontBank(const Digits& digits);

    /// The glyph's number. One picture at two offsets, or with two advances, is two glyphs.
    [[nodiscard]] char32_t add(const ShapedGlyph& glyph);
    [[nodiscard]] int glyph_count() const { return static_cast<int>(records_.size()); }

    /// Gives the short codes to what saves the most bytes in these runs.
    void choose_short_codes(const std::vector<const Run*>& runs);
    [[nodiscard]] std::string encode(const Run& run) const;

    /// May be longer than a bank.
    [[nodiscard]] std::string bytes() const;

private:
    std::unordered_map<ShapedGlyph, char32_t, ShapedGlyph::Hash> numbers_;
    std::vector<std::string> records_;
    std::vector<char32_t> digits_;
    std::vector<std::uint64_t> short_codes_;  ///< Pairs of glyphs, by code.
    std::unordered_map<std::uint64_t, int> code_of_pair_;
};

}  // namespace xq
