// Runs ca65 and ld65, and turns what they say into findings.
#pragma once

#include <optional>
#include <string>

#include "pipeline/base/cache.hpp"
#include "pipeline/snes/link/sources.hpp"

namespace xq {

struct Program {
    std::string code;     ///< The memory map's ROM areas, back to back.
    std::string exports;  ///< ld65's label file.
};

/// Assembles and links every unit of the tree. Gives nothing if there are errors.
[[nodiscard]] std::optional<Program> build_program(const SourceTree& tree, Cache& cache, Findings& findings);

}  // namespace xq
