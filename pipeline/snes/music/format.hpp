// What the compiler and the SPC700 driver agree on. The driver gets these numbers from a generated include.
#pragma once

#include <cstdint>

namespace xq::music {

inline constexpr int tick_milliseconds = 5;
inline constexpr int song_voices = 6;
inline constexpr int sample_rate = 32'000;

inline constexpr int image_address = 0x200;
inline constexpr int spc_file_entry = image_address + 3;
inline constexpr int max_data_bytes = 30'000;  ///< Leaves room for the driver below the echo buffer.
inline constexpr int driver_ready = 0x5A;

inline constexpr int max_instruments = 32;
inline constexpr int instrument_record_size = 4;              ///< Sample, both ADSR bytes, GAIN.
inline constexpr int song_record_size = 2 + 2 * song_voices;  ///< Echo volume, feedback, tracks.
inline constexpr int max_songs = 256 / song_record_size;      ///< The driver indexes them with one byte.
inline constexpr int max_effects = 63;                        ///< Also the mask for an effect's number in its port.

/// A key is a semitone of the pitch table. With a period of `plain_period` samples, key 0 sounds as C1.
inline constexpr int key_count = 71;
inline constexpr int plain_period = 64;
inline constexpr int lowest_plain_note = 24;

/// A track is a list of actions. A byte below key_count plays that key, and is followed by the ticks to wait.
/// The driver silences a voice just before its next action, unless that is `wait` or one of those after it.
enum class Action : std::uint8_t {
    instrument = key_count,  ///< number
    volume,                  ///< left, right
    vibrato,                 ///< depth, in 16384ths of the pitch
    echo,                    ///< 0 or 255
    repeat,                  ///< how far back from the end of this action, in two bytes
    wait,                    ///< ticks, which may be 0
    slur,                    ///< key, ticks
    release,                 ///< ticks
    end,
};

}  // namespace xq::music
