// The boxes' geometry and the strings' numbers for the engine, so that no size is written twice.
#pragma once

#include "pipeline/snes/stage.hpp"
#include "pipeline/text/load/project.hpp"

namespace xq {

inline constexpr int slot_size = 8;

/// The blob `text_slots`.
[[nodiscard]] NamedBytes slot_table(const BoxSet& set);

/// text_format.inc, text_layout.inc, text_ids.inc, text_tables.s and the strings' boxes. They depend on no string's
/// wording.
[[nodiscard]] StageOutput text_symbols(const Project& project);

}  // namespace xq
