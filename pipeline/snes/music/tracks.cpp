#include "pipeline/snes/music/tracks.hpp"

#include <algorithm>
#include <cmath>

#include "pipeline/base/bytes.hpp"

namespace xq::music {
namespace {

/// What a voice does at a tick: plays a note, or lets go of it.
using Timeline = std::map<int, const Note*>;

std::vector<Timeline> deal_notes(const Part& part, const Score& score, const Clock& clock) {
    std::vector<Timeline> timelines(part.voices.size());
    std::vector<bool> sounding(timelines.size(), true);
    const auto release = [&](std::size_t voice, int pulse) {
        if (sounding[voice]) {
            timelines[voice][clock.tick_at(pulse)] = nullptr;
        }
        sounding[voice] = false;
    };
    const auto release_all = [&](int pulse) {
        for (std::size_t voice = 0; voice < timelines.size(); ++voice) {
            release(voice, pulse);
        }
    };
    std::size_t turn = timelines.size() - 1;
    for (std::size_t index = 0; index < part.notes.size(); ++index) {
        const Note& note = part.notes[index];
        if (note.start == score.loop_start) {
            sounding.assign(sounding.size(), true);  // The song's last notes may still ring when it comes round.
        }
        if (!note.pitch) {
            release_all(note.start);
            continue;
        }
        turn = note.slurred ? turn : (turn + 1) % timelines.size();
        timelines[turn][clock.tick_at(note.start)] = &note;
        sounding[turn] = true;
        const bool leads_on = index + 1 < part.notes.size() && part.notes[index + 1].slurred;
        if (note.tone.gate < full_gate && !leads_on) {
            release(turn, note.start + std::max(1, note.length * note.tone.gate / full_gate));
        }
    }
    release_all(part.length());
    return timelines;
}

std::string action_bytes(Action action, std::initializer_list<int> arguments = {}) {
    std::string bytes(1, static_cast<char>(action));
    for (const int argument : arguments) {
        put_u8(bytes, argument);
    }
    return bytes;
}

/// Loudness follows the square of the volume, and its power stays the same across the pan.
int side_volume(int volume, int pan_towards) {
    constexpr double loudest = 90;  // Of 127: eight voices are summed before the main volume, and may clip there.
    const double share = (max_pan + pan_towards) / (2.0 * max_pan);
    return static_cast<int>(std::lround(loudest * volume * volume / (max_volume * max_volume) * std::sqrt(share)));
}

using ToneActions = std::array<std::string, 4>;

ToneActions tone_actions(const Tone& tone) {
    constexpr int depth_of_100_cents = 946;
    return {action_bytes(Action::instrument, {tone.instrument}),
            action_bytes(Action::volume, {side_volume(tone.volume, -tone.pan), side_volume(tone.volume, tone.pan)}),
            action_bytes(Action::vibrato, {tone.vibrato_cents * depth_of_100_cents / 100}),
            action_bytes(Action::echo, {tone.echo ? 255 : 0})};
}

class TrackWriter {
public:
    TrackWriter(const Timeline& timeline, const std::vector<Compass>& instruments)
        : timeline_(timeline), instruments_(instruments) {}

    std::string play_once(int end) {
        write_span(0, end);
        return bytes_ + action_bytes(Action::end);
    }

    std::string play_for_ever(int loop_start, int end) {
        write_span(0, loop_start);
        const std::size_t loop_offset = bytes_.size();
        tone_ = {};
        write_span(loop_start, end);
        if (static_cast<Action>(bytes_.at(loop_offset)) >= Action::wait) {
            hold();
        }
        bytes_ += action_bytes(Action::repeat);
        put_u16(bytes_, static_cast<int>(bytes_.size() + 2 - loop_offset));
        return bytes_;
    }

private:
    void write_span(int tick, int end) {
        while (tick < end) {
            const auto event = timeline_.find(tick);
            if (event == timeline_.end()) {
                bytes_ += action_bytes(Action::wait);
            } else if (event->second == nullptr) {
                bytes_ += action_bytes(Action::release);
            } else {
                write_note(*event->second);
            }
            const auto next = timeline_.upper_bound(tick);
            const int until = next == timeline_.end() ? end : std::min(next->first, end);
            write_ticks(until - tick);
            tick = until;
        }
    }

    void write_note(const Note& note) {
        const ToneActions wanted = tone_actions(note.tone);
        if (note.slurred && wanted != tone_) {
            hold();
        }
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            bytes_ += wanted[index] == tone_[index] ? "" : wanted[index];
        }
        tone_ = wanted;
        bytes_ += note.slurred ? action_bytes(Action::slur) : "";
        put_u8(bytes_, *note.pitch - instruments_.at(note.tone.instrument).lowest);
    }

    // A long wait is split so that its last piece leaves the driver time to silence the voice.
    void write_ticks(int ticks) {
        constexpr int piece = 250;
        for (; ticks > 255; ticks -= piece) {
            put_u8(bytes_, piece);
            bytes_ += action_bytes(Action::wait);
        }
        put_u8(bytes_, ticks);
    }

    /// Keeps the voice sounding through the action that follows.
    void hold() { bytes_ += action_bytes(Action::wait, {0}); }

    const Timeline& timeline_;
    const std::vector<Compass>& instruments_;
    std::string bytes_;
    ToneActions tone_;  ///< What the driver is known to have.
};

}  // namespace

Clock::Clock(const Score& score) {
    constexpr double ticks_a_minute = 60'000.0 / tick_milliseconds;
    Stretch stretch;
    int previous = 0;
    for (const auto& [pulse, tempo] : score.tempos) {
        stretch.start_tick += (pulse - previous) * stretch.ticks_a_pulse;
        previous = pulse;
        stretch.ticks_a_pulse = ticks_a_minute * 4 / (tempo * whole_note);
        stretches_[pulse] = stretch;
    }
}

int Clock::tick_at(int pulse) const {
    const auto& [start, stretch] = *std::prev(stretches_.upper_bound(pulse));
    return static_cast<int>(std::lround(stretch.start_tick + (pulse - start) * stretch.ticks_a_pulse));
}

Tracks encode_tracks(const Score& score, const std::vector<Compass>& instruments) {
    const Clock clock(score);
    const int end = clock.tick_at(score.length);
    Tracks tracks;
    for (const Part& part : score.parts) {
        const std::vector<Timeline> timelines = deal_notes(part, score, clock);
        for (std::size_t index = 0; index < timelines.size(); ++index) {
            TrackWriter writer(timelines[index], instruments);
            tracks.at(part.voices[index]) =
                score.loop_start ? writer.play_for_ever(clock.tick_at(*score.loop_start), end) : writer.play_once(end);
        }
    }
    return tracks;
}

}  // namespace xq::music
