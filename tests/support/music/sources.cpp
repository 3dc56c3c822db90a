#include "tests/support/music/sources.hpp"

#include <stdexcept>

#include "pipeline/snes/music/mml.hpp"
#include "pipeline/snes/music/stage.hpp"
#include "pipeline/snes/music/tracks.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {

const Files& music_sources() {
    static const Files sources = [] {
        Findings findings;
        return music::read_sources(source_dir(), findings);
    }();
    return sources;
}

std::vector<music::Instrument> shipped_instruments() {
    Findings findings;
    return music::read_instruments(*find_file(music_sources(), music::instruments_file), findings);
}

Files music_sources_with(const Files& scores) {
    Files sources = music_sources();
    std::erase_if(sources, [](const NamedBytes& file) { return file.name.ends_with(".mml"); });
    sources.insert(sources.end(), scores.begin(), scores.end());
    return sources;
}

ShippedSong shipped_song(const std::string& name) {
    const NamedBytes* file = find_file(music_sources(), "mml/songs/" + name + ".mml");
    Findings findings;
    const music::Score score = music::parse_mml(name, file == nullptr ? "" : file->bytes, music::ScoreKind::song,
                                                music::compasses(shipped_instruments()), findings);
    if (!score.loop_start) {
        throw std::runtime_error("there is no looping song called " + name);
    }
    const music::Clock clock(score);
    constexpr double tick_seconds = music::tick_milliseconds / 1000.0;
    return {name, score, clock.tick_at(*score.loop_start) * tick_seconds, clock.tick_at(score.length) * tick_seconds};
}

}  // namespace xq::test
