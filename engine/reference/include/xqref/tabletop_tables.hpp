// The constants and tables that the assembly twins of banqi and mahjong take from this library.
#pragma once

#include <vector>

#include "xqref/generated_file.hpp"

namespace xqref {

/// banqi_tables.inc, and tabletop_tables.inc, which mahjong uses too.
[[nodiscard]] std::vector<GeneratedFile> banqi_tables();

/// mahjong_tables.inc.
[[nodiscard]] std::vector<GeneratedFile> mahjong_tables();

}  // namespace xqref
