#pragma once

#include "pipeline/base/files.hpp"

namespace xq {

/// The files of rom/schemas/ for a bare project, so that an editor offers it no chapter, lesson, piece or diagram.
[[nodiscard]] Files without_shipped_game(const Files& schemas);

}  // namespace xq
