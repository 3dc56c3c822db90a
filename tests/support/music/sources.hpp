// The shipped music, and test pieces played on its instruments.
#pragma once

#include <string>
#include <vector>

#include "pipeline/base/files.hpp"
#include "pipeline/snes/music/instruments.hpp"
#include "pipeline/snes/music/score.hpp"

namespace xq::test {

[[nodiscard]] const Files& music_sources();

[[nodiscard]] std::vector<music::Instrument> shipped_instruments();

/// The driver and the instruments, with these scores in place of the shipped ones.
[[nodiscard]] Files music_sources_with(const Files& scores);

struct ShippedSong {
    std::string name;
    music::Score score;
    double loop_start = 0;  ///< In seconds, like `end`.
    double end = 0;
};

/// Throws if the song has no loop point.
[[nodiscard]] ShippedSong shipped_song(const std::string& name);

}  // namespace xq::test
