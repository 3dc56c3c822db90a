// What a lesson's step asks, read and proved by its game's rules. engine/scenes/lessons/ has a desk for each.
#pragma once

#include <optional>
#include <vector>

#include "pipeline/base/fields.hpp"
#include "xqref/board.hpp"

namespace xq {

/// In the numbers that the game's desk takes.
struct Task {
    std::vector<int> position;  ///< Bytes.
    std::vector<int> moves;     ///< Any of them is right; the star shows the first.
    std::optional<int> reply;
    std::optional<int> cross;
    std::optional<xqref::Piece> mover;  ///< The piece of the first right move.
    bool can_go_wrong = true;
};

[[nodiscard]] Task read_xiangqi_task(const yaml::Fields& fields, Findings& findings);
[[nodiscard]] Task read_jieqi_task(const yaml::Fields& fields, Findings& findings);
[[nodiscard]] Task read_banqi_task(const yaml::Fields& fields, Findings& findings);
[[nodiscard]] Task read_mahjong_task(const yaml::Fields& fields, Findings& findings);

}  // namespace xq
