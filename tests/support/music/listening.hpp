// Measurements of recorded sound.
#pragma once

#include <cstdint>
#include <vector>

namespace xq::test {

/// Times are in seconds, and levels are shares of full scale.
class Recording {
public:
    /// `stereo` holds left and right in turn.
    Recording(std::vector<std::int16_t> stereo, double rate);

    [[nodiscard]] double seconds() const;
    [[nodiscard]] double peak() const;
    [[nodiscard]] double loudness(double from, double to) const;
    /// The loudness of one side: 0 is left.
    [[nodiscard]] double side_loudness(int side, double from, double to) const;
    /// The amplitude of one frequency.
    [[nodiscard]] double level_of(double hertz, double from, double to) const;
    /// How far the strongest frequency within a semitone of the MIDI note lies from it.
    [[nodiscard]] int cents_off(int note, double from, double to) const;
    /// The times at which sound begins after at least 30 ms of silence, or at the start.
    [[nodiscard]] std::vector<double> onsets() const;
    /// How alike two stretches of three seconds are in their notes and rhythm, from 0 to 1.
    [[nodiscard]] double likeness(double first, double second) const;

private:
    [[nodiscard]] std::size_t frame_at(double time) const;

    std::vector<std::int16_t> stereo_;
    double rate_;
};

[[nodiscard]] double note_hertz(double note);

}  // namespace xq::test
