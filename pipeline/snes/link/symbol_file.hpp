#pragma once

#include <string>
#include <string_view>

#include "pipeline/base/files.hpp"

namespace xq {

/// A symbol file in the WLA format that debugging emulators read: ld65's exports under [labels], and each
/// `NAME = number` of the generated includes under [definitions].
[[nodiscard]] std::string symbol_file(std::string_view exports, const Files& generated);

}  // namespace xq
