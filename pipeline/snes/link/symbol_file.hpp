#pragma once

#include <map>
#include <string>
#include <string_view>

#include "pipeline/snes/assembly.hpp"

namespace xq {

/// The names and addresses in ld65's label file.
[[nodiscard]] std::map<std::string, unsigned> read_exports(const std::string& exports);

/// A symbol file in the WLA format that debugging emulators read: ld65's exports under [labels], and the constants
/// under [definitions].
[[nodiscard]] std::string symbol_file(const std::string& exports, const Constants& constants);

}  // namespace xq
