// The .spc file: a snapshot of the sound processor that music players run.
#pragma once

#include <string>
#include <string_view>

#include "pipeline/snes/music/score.hpp"

namespace xq::music {

/// A snapshot of the driver as it starts, with the song's number waiting in its port.
[[nodiscard]] std::string make_spc_file(std::string_view sound_ram, int song_number, const Score& score,
                                        std::string_view game);

}  // namespace xq::music
