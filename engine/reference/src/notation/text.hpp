// Typed text, made plain enough to parse.
#pragma once

#include <string>
#include <string_view>

namespace xqref {

/// A byte that is not part of a well-formed sequence becomes U+FFFD.
[[nodiscard]] std::u32string decode_utf8(std::string_view text);
[[nodiscard]] std::string encode_utf8(std::u32string_view text);

/// Turns full-width forms into ASCII.
[[nodiscard]] char32_t narrowed(char32_t character);
[[nodiscard]] bool is_blank(char32_t character);

/// A move's characters: narrow, with no spaces and no closing marks such as "!?".
[[nodiscard]] std::u32string bare_move(std::string_view text);
/// The same in lower case.
[[nodiscard]] std::u32string plain_move(std::string_view text);

/// The text in quotes for a message: well-formed, short, and without control characters.
[[nodiscard]] std::string quoted_text(std::string_view text);

}  // namespace xqref
