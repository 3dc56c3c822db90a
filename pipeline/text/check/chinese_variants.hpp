// Finds Simplified characters in Traditional Chinese, and the reverse.
#pragma once

#include <unicode/ucnv.h>

#include <bitset>
#include <string>
#include <string_view>

namespace xq {

/// Goes by the two national character sets: an ideograph is foreign if the other variant's set has it and the
/// language's own does not. One that both use, such as 后, cannot be judged without reading the sentence.
class ChineseVariants {
public:
    /// The `shared` ones are foreign to neither.
    ChineseVariants(const std::string& tag, std::u32string shared);

    /// Empty for a language that is not Chinese.
    [[nodiscard]] std::u32string foreign_characters(std::u32string_view text);
    [[nodiscard]] const char* other_name() const { return simplified_ ? "Traditional" : "Simplified"; }

private:
    static constexpr char32_t first_ideograph = U'\u4E00';
    static constexpr char32_t last_ideograph = U'\u9FFF';

    std::u32string shared_;
    std::bitset<last_ideograph + 1> found_native_;
    bool simplified_ = false;
    icu::LocalUConverterPointer big5_;
    icu::LocalUConverterPointer gb2312_;
};

}  // namespace xq
