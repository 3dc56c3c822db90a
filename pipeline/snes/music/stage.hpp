// The music stage: from mml/ and the SPC700 driver to the cartridge's sound.
#pragma once

#include <filesystem>

#include "pipeline/snes/stage.hpp"

namespace xq::music {

/// Everything that build() depends on. The driver may be among the files of `runtime`.
[[nodiscard]] Files read_sources(const std::filesystem::path& project, Findings& findings, const Files& runtime = {});

/// Gives "sound_ids.inc", the blob "sound_image" and "music/NAME.spc" for each song; after an error, only findings.
/// Those files name the `game`.
[[nodiscard]] StageOutput build(const Files& sources, std::string_view game = {});

}  // namespace xq::music
