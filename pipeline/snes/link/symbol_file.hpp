#pragma once

#include <string>
#include <string_view>

#include "pipeline/snes/assembly.hpp"

namespace xq {

/// A symbol file in the WLA format that debugging emulators read: ld65's exports under [labels], and the constants
/// under [definitions].
[[nodiscard]] std::string symbol_file(const std::string& exports, const Constants& constants);

}  // namespace xq
