// The music stage: from mml/ and the SPC700 driver to the cartridge's sound.
#pragma once

#include <filesystem>

#include "pipeline/snes/stage.hpp"

namespace xq::music {

/// Everything that build() depends on.
[[nodiscard]] Files read_sources(const std::filesystem::path& project, Findings& findings);

/// Gives "sound_ids.inc", the blob "sound_image" and "music/NAME.spc" for each song; after an error, only findings.
[[nodiscard]] StageOutput build(const Files& sources);

}  // namespace xq::music
