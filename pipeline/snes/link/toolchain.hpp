// Runs ca65 and ld65, and turns what they say into findings.
#pragma once

#include <optional>
#include <string>

#include "pipeline/base/cache.hpp"
#include "pipeline/base/findings.hpp"
#include "pipeline/snes/link/sources.hpp"

namespace xq {

[[nodiscard]] bool has_toolchain();
/// Throws CannotRun unless it has.
void require_toolchain();
/// For cache keys: differs for another ca65 or ld65, and for none.
[[nodiscard]] std::string toolchain_identity();

struct Program {
    std::string code;     ///< The memory map's ROM areas, back to back.
    std::string exports;  ///< ld65's label file.
};

/// Assembles and links every unit of the tree. Gives nothing if there are errors.
[[nodiscard]] std::optional<Program> build_program(const SourceTree& tree, Cache& cache, Findings& findings);

}  // namespace xq
