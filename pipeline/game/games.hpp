// The values of the argument `game` list the cartridge's games, and each needs its code.
#pragma once

#include "pipeline/base/files.hpp"
#include "pipeline/text/load/script.hpp"

namespace xq {

/// Reports each game that no file of the engine names.
[[nodiscard]] Findings check_games(const Files& engine, const Script& script);

}  // namespace xq
