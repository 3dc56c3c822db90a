// Where tags and entities end, in text of any width of character. They are ASCII.
#pragma once

#include <algorithm>
#include <string_view>

namespace xq {
namespace markup_syntax {

constexpr bool is_letter(char32_t unit) {
    return (unit >= 'a' && unit <= 'z') || (unit >= 'A' && unit <= 'Z');
}

/// The length up to and with `last`, if only letters, digits and `signs` lie between `start` and it. Else 0.
template <typename Char>
std::size_t length_to(char last, std::basic_string_view<Char> text, std::size_t start, std::u32string_view signs) {
    const auto end = std::find_if_not(text.begin() + start, text.end(), [&](Char unit) {
        const auto wide = static_cast<char32_t>(static_cast<std::make_unsigned_t<Char>>(unit));
        return is_letter(wide) || (wide >= '0' && wide <= '9') || signs.find(wide) != std::u32string_view::npos;
    });
    return end != text.end() && *end == static_cast<Char>(last) ? end - text.begin() + 1 : 0;
}

}  // namespace markup_syntax

/// The length of the tag that starts the text, known or not. 0 if there is none, or its < is an ordinary sign.
template <typename Char>
[[nodiscard]] std::size_t tag_length(std::basic_string_view<Char> text) {
    const bool named = text.size() > 1 && text[0] == '<' && (markup_syntax::is_letter(text[1]) || text[1] == '/');
    return named ? markup_syntax::length_to('>', text, 1, U"-/ ") : 0;
}

/// The length of what starts the text and is written like an entity, known or not: &shy; or &#39;. Else 0.
template <typename Char>
[[nodiscard]] std::size_t entity_length(std::basic_string_view<Char> text) {
    const bool starts = text.size() > 1 && text[0] == '&';
    const auto length = starts ? markup_syntax::length_to(';', text, text[1] == '#' ? 2 : 1, U"") : 0;
    // R&D; is no entity.
    return length > 3 ? length : 0;
}

template <typename Char>
[[nodiscard]] std::size_t markup_length(std::basic_string_view<Char> text) {
    return std::max(tag_length(text), entity_length(text));
}

}  // namespace xq
