// What Unicode's locale data says of a language's writing.
#pragma once

#include <unicode/locid.h>

#include <string>

namespace xq {

/// With the script and the region that the tag leaves unsaid.
[[nodiscard]] icu::Locale likely_locale(const std::string& tag);

/// Such as "Latn" or "Hant".
[[nodiscard]] std::string script_of_language(const std::string& tag);

/// Whether ICU has data for the language. If not, its letters are guessed from its script.
[[nodiscard]] bool is_known_language(const std::string& tag);

/// The language's letters in both cases, with its combining marks, by code point.
[[nodiscard]] std::u32string alphabet_of(const std::string& tag);

}  // namespace xq
