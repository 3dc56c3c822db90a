// What Unicode says of a text before any font is chosen: its grapheme clusters and its directions.
#pragma once

#include <unicode/brkiter.h>

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace xq {

/// Every boundary that the iterator finds in the text, the end included and the start not.
[[nodiscard]] std::vector<int> boundaries(icu::BreakIterator& iterator, std::u16string_view text);

/// Whether, among others of its kind, the unit is a grapheme cluster by itself.
[[nodiscard]] bool stands_alone(char16_t unit);

class Graphemes {
public:
    /// Where each grapheme cluster ends.
    [[nodiscard]] std::vector<int> ends(std::u16string_view text);

private:
    std::unique_ptr<icu::BreakIterator> iterator_;
};

/// The bidirectional level of each unit.
[[nodiscard]] std::vector<std::uint8_t> bidi_levels(std::u16string_view text, bool right_to_left);

}  // namespace xq
