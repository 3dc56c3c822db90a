#include "pipeline/text/expand/rich_text.hpp"

#include <unicode/ustring.h>

namespace xq {

std::u16string to_utf16(std::string_view utf8) {
    std::u16string text(utf8.size(), u'\0');
    UErrorCode status = U_ZERO_ERROR;
    int length = 0;
    u_strFromUTF8WithSub(text.data(), static_cast<int>(text.size()), &length, utf8.data(),
                         static_cast<int>(utf8.size()), 0xFFFD, nullptr, &status);
    text.resize(length);
    return text;
}

std::string to_utf8(std::u16string_view text) {
    std::string utf8(text.size() * 3, '\0');
    UErrorCode status = U_ZERO_ERROR;
    int length = 0;
    u_strToUTF8WithSub(utf8.data(), static_cast<int>(utf8.size()), &length, text.data(), static_cast<int>(text.size()),
                       0xFFFD, nullptr, &status);
    utf8.resize(length);
    return utf8;
}

std::string RichText::readable(std::size_t begin, std::size_t end, const std::vector<Icon>& icons) const {
    std::u16string shown;
    bool in_padding = false;
    for (auto i = begin; i < end; ++i) {
        const auto kind = marks[i].kind;
        const bool more_digits = i + 1 < end && marks[i + 1].kind == Mark::Kind::digit;
        in_padding = (in_padding || kind == Mark::Kind::first_digit) && text[i] == u'0' && more_digits;
        if (kind == Mark::Kind::icon) {
            shown += to_utf16("<" + icons.at(marks[i].index).name + "/>");
        } else if (!in_padding && text[i] != u'\u00AD') {
            shown += text[i] == page_break ? u'\n' : text[i];
        }
    }
    return to_utf8(shown);
}

}  // namespace xq
