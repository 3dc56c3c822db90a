// The boxes' geometry and the strings' numbers for the engine, so that no size is written twice.
#pragma once

#include "pipeline/snes/stage.hpp"
#include "pipeline/text/load/project.hpp"

namespace xq {

/// text_format.inc, text_layout.inc, text_ids.inc text_tables.s and the slots' blobs. They depend on no string's
/// wording.
[[nodiscard]] StageOutput text_symbols(const Project& project);

}  // namespace xq
