// Finds Simplified characters in Traditional Chinese, and the reverse.
#pragma once

#include <unicode/ucnv.h>

#include <string>
#include <string_view>

namespace xq {

/// Goes by the two national character sets: an ideograph is foreign if the other variant's set has it and the
/// language's own does not. One that both use, such as 后, cannot be judged without reading the sentence.
class ChineseVariants {
public:
    explicit ChineseVariants(const std::string& tag);

    /// Empty for a language that is not Chinese.
    [[nodiscard]] std::u32string foreign_characters(std::u32string_view text) const;
    [[nodiscard]] const char* other_name() const { return simplified_ ? "Traditional" : "Simplified"; }

private:
    bool simplified_ = false;
    icu::LocalUConverterPointer big5_;
    icu::LocalUConverterPointer gb2312_;
};

}  // namespace xq
