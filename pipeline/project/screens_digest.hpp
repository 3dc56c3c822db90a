#pragma once

#include "pipeline/project/loaded_text.hpp"

namespace xq {

/// For the cache, of all that the screens and their staging take from the text. That is where each string stands and
/// with what, and never its words.
[[nodiscard]] std::string screens_digest(const LoadedText& text);

}  // namespace xq
