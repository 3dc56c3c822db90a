// Where a line may end inside a word, and what the language writes there.
#pragma once

#include "pipeline/text/load/language.hpp"

namespace xq {

enum class Hyphens { as_written, by_patterns };

/// Those at which more happens than at a space or a soft hyphen.
[[nodiscard]] std::vector<WordBreak> find_word_breaks(std::u16string_view text, const Language& language,
                                                      Hyphens hyphens);

}  // namespace xq
