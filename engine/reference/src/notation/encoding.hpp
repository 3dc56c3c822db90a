// A game file does not say how it is encoded.
#pragma once

#include <string>
#include <string_view>

namespace xqref {

/// Whichever of UTF-8, GB18030 (which holds GBK), Big5 and UTF-16 with its mark ICU's detector finds likeliest.
[[nodiscard]] std::string encoding_of(std::string_view bytes);

/// A byte that the encoding does not allow is replaced, so that a damaged name does not hide the moves.
[[nodiscard]] std::string to_utf8(std::string_view bytes, const std::string& encoding);

}  // namespace xqref
