#pragma once

#include "pipeline/game/cast.hpp"
#include "pipeline/game/identity.hpp"
#include "pipeline/snes/banks/format.hpp"

namespace xq {

/// What the text stages have to know of the game and its console.
[[nodiscard]] inline Conventions game_conventions(const Identity& game = {}) {
    const auto* reference = game.source_language == "en" ? "" : "en";
    if (game.is_bare()) {
        return {game.source_language, reference, {}, face_names, bank::display, bank::limits};
    }
    return {game.source_language, reference,    piece_names,   face_names,
            bank::display,        bank::limits, piece_letters, U"俥傌"};
}

}  // namespace xq
