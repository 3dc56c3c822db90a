// A song or an effect, with its repeats written out.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/base/findings.hpp"

namespace xq::music {

/// Musical time is counted in pulses.
inline constexpr int whole_note = 384;
inline constexpr int default_tempo = 120;
inline constexpr int max_volume = 15;
inline constexpr int max_pan = 10;
inline constexpr int full_gate = 8;

/// What a score needs to know of an instrument. Pitches are MIDI numbers: middle C is 60.
struct Compass {
    std::string instrument;
    int lowest = 0;
    int highest = 0;
};

struct Tone {
    int instrument = 0;
    int volume = 10;
    int pan = 0;
    int vibrato_cents = 0;
    int gate = full_gate;
    bool echo = false;
};

struct Note {
    int start = 0;
    int length = 0;
    std::optional<int> pitch;  ///< A rest has none.
    bool slurred = false;      ///< Reached by a glide from the note before, without a new attack.
    Tone tone;
};

/// One line of music. With several voices its notes take them in turn, and so ring on under each other.
struct Part {
    std::string name;
    Location where;
    std::vector<int> voices;
    std::vector<Note> notes;

    [[nodiscard]] int length() const { return notes.empty() ? 0 : notes.back().start + notes.back().length; }
};

struct Score {
    std::string title;
    int bar_length = whole_note;
    int echo_percent = 0;
    int feedback_percent = 0;
    std::map<int, int> tempos = {{0, default_tempo}};  ///< Quarter notes a minute, from each pulse on.
    std::optional<int> loop_start;
    int length = 0;
    std::vector<Part> parts;
};

}  // namespace xq::music
