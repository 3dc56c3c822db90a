#include "engine/reference/src/notation/encoding.hpp"

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <span>

namespace xqref {

std::string encoding_of(std::string_view bytes) {
    // Only a byte order mark makes ICU certain of UTF-16, which it otherwise thinks possible of any short text.
    constexpr int certain = 100;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
    std::int32_t count = 0;
    const UCharsetMatch** likeliest_first = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(likeliest_first, count)) {
        std::string name = ucsdet_getName(match, &status);
        if (name == "UTF-8" || name == "GB18030" || name == "Big5" ||
            (name.starts_with("UTF-16") && ucsdet_getConfidence(match, &status) == certain)) {
            return name;
        }
    }
    return "UTF-8";
}

std::string to_utf8(std::string_view bytes, const std::string& encoding) {
    std::string text;
    return icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding.c_str())
        .toUTF8String(text);
}

}  // namespace xqref
