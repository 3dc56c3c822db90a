// Turns a score into the driver's tracks.
#pragma once

#include <array>

#include "pipeline/snes/music/format.hpp"
#include "pipeline/snes/music/score.hpp"

namespace xq::music {

/// Converts pulses to the driver's ticks. Each time is rounded from the start of the score, so errors never add up.
class Clock {
public:
    explicit Clock(const Score& score);
    [[nodiscard]] int tick_at(int pulse) const;

private:
    struct Stretch {
        double start_tick = 0;
        double ticks_a_pulse = 0;
    };
    std::map<int, Stretch> stretches_;
};

/// Each voice's actions, or nothing for a voice that is not used.
using Tracks = std::array<std::string, song_voices>;

[[nodiscard]] Tracks encode_tracks(const Score& score, const std::vector<Compass>& instruments);

}  // namespace xq::music
