// Small helpers for UTF-8, the pipeline's one encoding.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/base/files.hpp"
#include "pipeline/base/findings.hpp"

namespace xq {

[[nodiscard]] std::u32string to_utf32(std::string_view utf8);
[[nodiscard]] std::string to_utf8(std::u32string_view text);
[[nodiscard]] std::string to_nfc(std::string_view utf8);
[[nodiscard]] bool is_utf8(std::string_view bytes);

[[nodiscard]] int count_characters(std::string_view utf8);

/// Without the spaces, tabs and line ends around it.
[[nodiscard]] std::string_view trim(std::string_view text);

/// Ideographs, kana, Hangul and their punctuation.
[[nodiscard]] bool is_wide(char32_t character);

/// The columns that the text takes in a terminal: 馬 takes two.
[[nodiscard]] int display_width(std::string_view utf8);

/// "U+508C".
[[nodiscard]] std::string code_point_name(char32_t character);

/// A text file as UTF-8 with \n line ends, whether it was saved with a byte-order mark, CRLF, or as UTF-16 or UTF-32.
/// Anything else (Big5, GBK, Shift-JIS) is an "encoding" finding, and gives nothing.
[[nodiscard]] std::optional<std::string> decode_text(const NamedBytes& file, Findings& findings);

}  // namespace xq
