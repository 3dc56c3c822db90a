#include "pipeline/translate/exchange/sheet.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "pipeline/base/unicode.hpp"

namespace xq::exchange {

std::string without_padding(std::string_view text) {
    const auto is_padding = [](char32_t c) { return u_isUWhiteSpace(static_cast<UChar32>(c)) != 0 || c == U'\uFEFF'; };
    auto characters = to_utf32(text);
    characters.erase(std::find_if_not(characters.rbegin(), characters.rend(), is_padding).base(), characters.end());
    characters.erase(characters.begin(), std::ranges::find_if_not(characters, is_padding));
    return to_utf8(characters);
}

void report_lost_chinese(const Location& where, Findings& findings) {
    findings.error(
        "encoding", where,
        "the Chinese was turned into ? or other signs when this file was saved in an encoding that lacks it",
        "save it again from the spreadsheet as \"CSV UTF-8\", or export a new file and paste the translations in");
}

}  // namespace xq::exchange
