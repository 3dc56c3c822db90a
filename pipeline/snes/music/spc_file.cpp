#include "pipeline/snes/music/spc_file.hpp"

#include <algorithm>

#include "pipeline/base/bytes.hpp"
#include "pipeline/snes/music/tracks.hpp"

namespace xq::music {
namespace {

constexpr std::size_t spc_file_size = 0x10200;
constexpr std::size_t program_counter_field = 0x25;
constexpr std::size_t title_field = 0x2E;
constexpr std::size_t game_field = 0x4E;
constexpr std::size_t seconds_field = 0xA9;
constexpr std::size_t fade_field = 0xAC;
constexpr std::size_t ram_field = 0x100;
constexpr std::size_t song_port_field = ram_field + 0xF4;
constexpr std::size_t dsp_flags_field = 0x10100 + 0x6C;

/// At most 31 bytes, cut between characters.
std::string_view fit_title(std::string_view title) {
    std::size_t size = std::min<std::size_t>(title.size(), 31);
    while (size < title.size() && (title[size] & 0xC0) == 0x80) {
        --size;
    }
    return title.substr(0, size);
}

/// Long enough to hear the loop twice.
int playing_seconds(const Score& score) {
    const Clock clock(score);
    const int ticks = 2 * clock.tick_at(score.length) - clock.tick_at(score.loop_start.value_or(score.length));
    return std::min(ticks * tick_milliseconds / 1000 + 1, 999);
}

}  // namespace

std::string make_spc_file(std::string_view sound_ram, int song_number, const Score& score, std::string_view game) {
    std::string file(spc_file_size, '\0');
    const auto put = [&](std::size_t offset, std::string_view bytes) { file.replace(offset, bytes.size(), bytes); };
    put(0, "SNES-SPC700 Sound File Data v0.30\x1A\x1A\x1A\x1E");
    set_u16(file, program_counter_field, spc_file_entry);
    put(title_field, fit_title(score.title));
    put(game_field, fit_title(game));
    put(seconds_field, std::to_string(playing_seconds(score)));
    put(fade_field, "4000");
    file[song_port_field] = static_cast<char>(song_number);
    put(ram_field + image_address, sound_ram);
    put(dsp_flags_field, "\xE0");  // As after a reset: muted, with echo writes off.
    return file;
}

}  // namespace xq::music
