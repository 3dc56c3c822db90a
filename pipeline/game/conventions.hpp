#pragma once

#include "pipeline/game/cast.hpp"
#include "pipeline/snes/banks/format.hpp"

namespace xq {

/// What the text stages have to know of Xiangqi Pack and its console.
[[nodiscard]] inline Conventions game_conventions() {
    return {"zh-Hant", "en", piece_names, face_names, bank::display, bank::limits, piece_letters};
}

}  // namespace xq
