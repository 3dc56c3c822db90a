// Playing the story's games by pad.
#pragma once

#include "rom/host/console.hpp"

namespace xq::test {

/// Plays the game on the screen to its end, as the hard computer would, and says whether it was won.
[[nodiscard]] bool play_to_the_end(host::Console& console);

/// Makes one xiangqi move, and waits for the reply.
void play_one_xiangqi_move(host::Console& console);

/// Gives up the xiangqi game on the screen.
void resign(host::Console& console);

}  // namespace xq::test
