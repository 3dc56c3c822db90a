#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace xq {

/// What a kind of finding means, in one sentence. Nothing if it is not known.
[[nodiscard]] std::optional<std::string> meaning_of_kind(std::string_view kind);

}  // namespace xq
