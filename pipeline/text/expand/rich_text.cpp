#include "pipeline/text/expand/rich_text.hpp"

namespace xq {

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
