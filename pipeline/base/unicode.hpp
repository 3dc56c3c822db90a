// Small helpers for UTF-8, the pipeline's one encoding.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/base/files.hpp"
#include "pipeline/base/findings.hpp"

namespace xq {

[[nodiscard]] std::u16string to_utf16(std::string_view utf8);
[[nodiscard]] std::u32string to_utf32(std::string_view utf8);
[[nodiscard]] std::string to_utf8(std::u16string_view text);
[[nodiscard]] std::string to_utf8(std::u32string_view text);
[[nodiscard]] std::string to_nfc(std::string_view utf8);

/// Case-folded, for comparing.
[[nodiscard]] std::string without_case(std::string_view utf8);
[[nodiscard]] int count_characters(std::string_view utf8);

/// Without the spaces, tabs and line ends around it.
[[nodiscard]] std::string_view trim(std::string_view text);

/// An accent, a vowel sign or the like.
[[nodiscard]] bool is_mark(char32_t character);

/// Ideographs, kana, Hangul and their punctuation.
[[nodiscard]] bool is_wide(char32_t character);

/// The columns that the text takes in a terminal: 馬 takes two.
[[nodiscard]] int display_width(std::string_view utf8);

/// "U+508C".
[[nodiscard]] std::string code_point_name(char32_t character);

struct DecodedFile {
    std::string text;      ///< In UTF-8, with the file's own line ends and without its byte-order mark.
    std::string encoding;  ///< As ICU names it.
    bool has_mark = false;
};

/// The one place where bytes become text. A file is UTF-8 unless its byte-order mark says otherwise. Anything else
/// (Big5, GBK, Shift-JIS) is an "encoding" finding, and gives nothing.
[[nodiscard]] std::optional<DecodedFile> decode_file(const NamedBytes& file, Findings& findings);

/// Its text, with \n for every line end.
[[nodiscard]] std::optional<std::string> decode_text(const NamedBytes& file, Findings& findings);

}  // namespace xq
