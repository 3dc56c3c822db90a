#pragma once

#include "pipeline/snes/stage.hpp"

namespace xq {

/// The tables that the rules library shares with its twins in assembly.
[[nodiscard]] StageOutput twin_tables();

}  // namespace xq
