#pragma once

namespace xq {

/// A bare project has no pieces, discs, chapters, lessons or puzzles, and none of the games' tables.
enum class ProjectKind { xiangqi, bare };

}  // namespace xq
