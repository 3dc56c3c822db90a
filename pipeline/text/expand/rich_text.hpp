// One case of a message: plain characters, each with its colour.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/base/unicode.hpp"
#include "pipeline/text/fonts/recipes.hpp"

namespace xq {

/// Also the pixel's value in a text tile.
enum class Pen : std::uint8_t { plain = 1, emphasis = 2, icon = 3 };

struct Mark {
    enum class Kind : std::uint8_t { text, icon, first_digit, digit };

    Kind kind = Kind::text;
    Pen pen = Pen::plain;
    std::uint8_t index = 0;  ///< An icon's number, or a digit's argument.
};

/// In UTF-16, which ICU and HarfBuzz both read in place. An icon is U+FFFC, and a number's field is its sample
/// value's digits, padded with zeros.
struct RichText {
    static constexpr char16_t icon_character = u'\uFFFC';
    static constexpr char16_t page_break = u'\f';

    std::u16string text;
    std::vector<Mark> marks;  ///< One for each unit of the text.

    void append(std::u16string_view more, Mark mark) {
        text += more;
        marks.insert(marks.end(), more.size(), mark);
    }

    /// The units from `begin` to `end` for people to read, with icons as their tags.
    [[nodiscard]] std::string readable(std::size_t begin, std::size_t end, const std::vector<Icon>& icons) const;
};

}  // namespace xq
