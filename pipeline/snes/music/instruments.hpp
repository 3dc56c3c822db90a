// Instruments as recipes. docs/mml.md describes each field.
#pragma once

#include <string>
#include <vector>

#include "pipeline/base/files.hpp"
#include "pipeline/snes/music/format.hpp"
#include "pipeline/snes/music/score.hpp"

namespace xq::music {

inline constexpr std::string_view instruments_file = "mml/instruments.yaml";

/// A level that moves from `start` to `end` over the sample's head, the sooner the higher its speed.
struct Fade {
    double start = 0;
    double end = 0;
    int speed = 1;
};

struct Partial {
    double ratio = 1;
    Fade level;
};

struct Instrument {
    std::string name;
    int period = plain_period;  ///< In samples; the next three are in periods.
    int head = 0;
    int loop = 0;
    double onset = 0;
    std::vector<Partial> partials;
    Fade noise;
    double noise_brightness = 0;
    int attack = 0;  ///< This and the rest are the DSP's own rates and levels.
    int decay = 0;
    int sustain = 0;
    int fade = 0;
    int release = 0;
};

[[nodiscard]] std::vector<Instrument> read_instruments(const NamedBytes& file, Findings& findings);

[[nodiscard]] std::vector<Compass> compasses(const std::vector<Instrument>& instruments);

}  // namespace xq::music
