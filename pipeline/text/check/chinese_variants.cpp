#include "pipeline/text/check/chinese_variants.hpp"

#include <unicode/locid.h>

#include <array>

#include "pipeline/text/load/alphabet.hpp"

namespace xq {
namespace {

bool is_in_set(UConverter* set, char32_t character) {
    const auto unit = static_cast<char16_t>(character);
    std::array<char, 8> bytes{};
    UErrorCode status = U_ZERO_ERROR;
    ucnv_setFromUCallBack(set, UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    const int length = ucnv_fromUChars(set, bytes.data(), bytes.size(), &unit, 1, &status);
    return U_SUCCESS(status) != 0 && length == 2;
}

}  // namespace

ChineseVariants::ChineseVariants(const std::string& tag, std::u32string shared) : shared_(std::move(shared)) {
    UErrorCode status = U_ZERO_ERROR;
    const auto locale = icu::Locale::forLanguageTag(tag, status);
    if (std::string_view(locale.getLanguage()) == "zh") {
        simplified_ = script_of_language(tag) == "Hans";
        big5_.adoptInstead(ucnv_open("Big5", &status));
        gb2312_.adoptInstead(ucnv_open("ibm-1383", &status));
    }
}

std::u32string ChineseVariants::foreign_characters(std::u32string_view text) {
    std::u32string foreign;
    for (const char32_t character : gb2312_.isValid() != 0 ? text : U"") {
        if (character < first_ideograph || character > last_ideograph || found_native_[character] ||
            shared_.find(character) != std::u32string::npos || foreign.find(character) != std::u32string::npos) {
            continue;
        }
        const bool traditional = is_in_set(big5_.getAlias(), character);
        const bool simplified = is_in_set(gb2312_.getAlias(), character);
        if (traditional != simplified && simplified != simplified_) {
            foreign += character;
        } else {
            found_native_[character] = true;
        }
    }
    return foreign;
}

}  // namespace xq
