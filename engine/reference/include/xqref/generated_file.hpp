// How a table that both twins use reaches the assembler.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace xqref {

/// A name ending in .inc is an include, one ending in .s is assembled, and any other is a blob exported by that name.
struct GeneratedFile {
    std::string name;
    std::vector<std::uint8_t> bytes;
    std::vector<std::pair<std::string, int>> constants;  ///< Those that an include defines.
};

}  // namespace xqref
