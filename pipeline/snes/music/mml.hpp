// Reads a song or an effect. docs/mml.md describes the language.
#pragma once

#include <string_view>

#include "pipeline/snes/music/score.hpp"

namespace xq::music {

enum class ScoreKind { song, effect };

/// `text` is UTF-8 with \n line ends. The score can be played only if no error was found.
[[nodiscard]] Score parse_mml(const std::string& file, std::string_view text, ScoreKind kind,
                              const std::vector<Compass>& instruments, Findings& findings);

}  // namespace xq::music
