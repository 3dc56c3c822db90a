// Runs one channel's commands, repeats and all, to get its notes.
#pragma once

#include "pipeline/snes/music/commands.hpp"
#include "pipeline/snes/music/score.hpp"

namespace xq::music {

/// Fills in the part's notes, and adds its tempo changes and loop point to the score.
void perform(const Commands& commands, const std::vector<Compass>& instruments, Part& part, Score& score,
             Findings& findings);

/// "bar 3, beat 2.5", with a quarter note as the beat.
[[nodiscard]] std::string describe_time(int pulse, const Score& score);

}  // namespace xq::music
