// Whether a translation has the numbers of its source, however each of the two writes them.
#pragma once

#include <string>
#include <vector>

namespace xq {

/// What differs, for people; "" if nothing does. Both are readings of a text, and `tag` is the translation's language.
[[nodiscard]] std::string number_difference(const std::vector<std::u16string>& source,
                                            const std::vector<std::u16string>& translation,
                                            const std::string& source_tag, const std::string& tag);

}  // namespace xq
