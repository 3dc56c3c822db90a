// Puts the driver, samples and tracks together as the image that the console uploads.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/base/files.hpp"
#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/music/instruments.hpp"
#include "pipeline/snes/music/score.hpp"

namespace xq::music {

inline constexpr std::string_view driver_folder = "engine/sound/spc700";

struct NamedScore {
    std::string name;
    std::string file;
    Score score;
};

struct Repertoire {
    std::vector<Instrument> instruments;
    std::vector<NamedScore> songs;
    std::vector<NamedScore> effects;
};

/// The numbers that both processors need, as assembly.
[[nodiscard]] Constants protocol_constants();

/// Assembles the driver among `sources` with ca65 and ld65. The image belongs at image_address.
[[nodiscard]] std::optional<std::string> build_sound_ram(const Repertoire& repertoire, const Files& sources,
                                                         Findings& findings);

}  // namespace xq::music
