#include "pipeline/snes/music/sound_ram.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "pipeline/base/process.hpp"
#include "pipeline/snes/link/toolchain.hpp"
#include "pipeline/snes/music/brr.hpp"
#include "pipeline/snes/music/synthesis.hpp"
#include "pipeline/snes/music/tracks.hpp"

namespace xq::music {
namespace {

/// The data as assembly. Its tables point into one run of samples and tracks, labelled `body`.
class DataWriter {
public:
    explicit DataWriter(const Repertoire& repertoire) : compasses_(compasses(repertoire.instruments)) {
        add_instruments(repertoire.instruments);
        add_key_pitches();
        const std::string silence = place(std::string(1, static_cast<char>(Action::end)), "mml");
        tables_ += "songs:\n";
        for (const NamedScore& song : repertoire.songs) {
            add_song(song, silence);
        }
        tables_ += "effects:\n";
        for (const NamedScore& effect : repertoire.effects) {
            tables_ += fmt::format(".word {}, {}\n", Clock(effect.score).tick_at(effect.score.length),
                                   place(encode_tracks(effect.score, compasses_).front(), effect.file));
        }
    }

    [[nodiscard]] std::string assembly() const { return tables_ + "body: .incbin \"sound_body.bin\"\n"; }
    [[nodiscard]] const std::string& body() const { return body_; }

    void report_overflow(Findings& findings) const {
        const auto& [file, bytes] = *std::max_element(bytes_by_file_.begin(), bytes_by_file_.end(),
                                                      [](const auto& a, const auto& b) { return a.second < b.second; });
        findings.error("sound-full", {file},
                       fmt::format("instruments, songs and effects take {} bytes, and sound memory holds {}; this file "
                                   "takes the most, {}",
                                   body_.size(), max_data_bytes, bytes),
                       "shorten a song, or an instrument's head or loop");
    }

private:
    std::string place(const std::string& bytes, const std::string& file) {
        bytes_by_file_[file] += bytes.size();
        body_ += bytes;
        return fmt::format("body + {}", body_.size() - bytes.size());
    }

    void add_instruments(const std::vector<Instrument>& instruments) {
        constexpr int use_adsr = 0x80;
        constexpr int exponential_fall = 0xA0;
        std::string records = "instruments:\n";
        tables_ += "sample_directory:\n";
        int number = 0;
        for (const Instrument& instrument : instruments) {
            const std::string sample = encode_brr(synthesise(instrument), instrument.loop > 0);
            const int head_bytes = instrument.head * instrument.period / brr_block_samples * brr_block_bytes;
            tables_ += fmt::format(".word {0}, {0} + {1}\n", place(sample, std::string(instruments_file)),
                                   instrument.loop > 0 ? head_bytes : 0);
            records +=
                fmt::format(".byte {}, {}, {}, {}\n", number++, use_adsr | instrument.decay << 4 | instrument.attack,
                            instrument.sustain << 5 | instrument.fade, exponential_fall | instrument.release);
        }
        tables_ += records;
    }

    void add_key_pitches() {
        constexpr double c1_hertz = 32.703195662574829;
        constexpr double semitone = 1.0594630943592953;
        constexpr double unit_pitch = 4096;
        tables_ += "key_pitches:\n";
        double pitch = c1_hertz * plain_period / sample_rate * unit_pitch;
        for (int key = 0; key < key_count; ++key, pitch *= semitone) {
            tables_ += fmt::format(".word {}\n", std::lround(pitch));
        }
    }

    void add_song(const NamedScore& song, const std::string& silence) {
        tables_ +=
            fmt::format(".byte {}, {}\n", song.score.echo_percent * 127 / 100, song.score.feedback_percent * 127 / 100);
        for (const std::string& track : encode_tracks(song.score, compasses_)) {
            tables_ += fmt::format(".word {}\n", track.empty() ? silence : place(track, song.file));
        }
    }

    std::vector<Compass> compasses_;
    std::string tables_;
    std::string body_;
    std::map<std::string, std::size_t> bytes_by_file_;
};

std::string driver_constants(const Repertoire& repertoire) {
    std::string text = definitions(protocol_constants());
    const auto define = [&](std::string_view name, auto value) {
        text += fmt::format("{} = {}\n", name, static_cast<int>(value));
    };
    define("SPC_FILE_ENTRY", spc_file_entry);
    define("TICK_MILLISECONDS", tick_milliseconds);
    define("SONG_VOICES", song_voices);
    define("SONG_COUNT", repertoire.songs.size());
    define("EFFECT_COUNT", repertoire.effects.size());
    define("SONG_RECORD_SIZE", song_record_size);
    define("INSTRUMENT_RECORD_SIZE", instrument_record_size);
    define("KEY_COUNT", key_count);
    define("FIRST_HOLDING_ACTION", Action::wait);
    define("ACTION_INSTRUMENT", Action::instrument);
    define("ACTION_VOLUME", Action::volume);
    define("ACTION_VIBRATO", Action::vibrato);
    define("ACTION_ECHO", Action::echo);
    define("ACTION_REPEAT", Action::repeat);
    define("ACTION_WAIT", Action::wait);
    define("ACTION_SLUR", Action::slur);
    define("ACTION_RELEASE", Action::release);
    define("ACTION_END", Action::end);
    return text;
}

bool run_tool(const std::vector<std::string>& command, const TempDir& folder, Findings& findings) {
    const ProcessResult result = run_process(command, folder.path());
    if (result.status != 0) {
        findings.error("assembly", {fmt::format("{}/driver.asm", driver_folder)},
                       fmt::format("{} refused the sound driver:\n{}", command.front(), result.err),
                       "correct the driver, or restore it with \"xqpack upgrade\"");
    }
    return result.status == 0;
}

}  // namespace

Constants protocol_constants() {
    return {{"SOUND_IMAGE_ADDRESS", image_address},
            {"SOUND_DRIVER_READY", driver_ready},
            {"SOUND_NUMBER_MASK", max_effects}};
}

std::optional<std::string> build_sound_ram(const Repertoire& repertoire, const Files& sources, Findings& findings) {
    const DataWriter data(repertoire);
    if (data.body().size() > max_data_bytes) {
        data.report_overflow(findings);
        return std::nullopt;
    }
    if (!has_toolchain()) {
        return std::nullopt;
    }
    const TempDir folder;
    for (const NamedBytes& source : sources) {
        if (source.name.starts_with(driver_folder)) {
            write_file(folder.path() / source.name.substr(driver_folder.size() + 1), source.bytes);
        }
    }
    write_file(folder.path() / "sound_format.inc", driver_constants(repertoire));
    write_file(folder.path() / "sound_data.inc", data.assembly());
    write_file(folder.path() / "sound_body.bin", data.body());
    if (!run_tool({"ca65", "driver.asm", "-o", "driver.o"}, folder, findings) ||
        !run_tool({"ld65", "-C", "driver.cfg", "driver.o", "-o", "image.bin"}, folder, findings)) {
        return std::nullopt;
    }
    return read_file(folder.path() / "image.bin");
}

}  // namespace xq::music
