// The .spc files in Game Music Emu, which is quick enough to hear every song whole.
#include <gme/gme.h>

#include <catch2/catch.hpp>
#include <memory>
#include <set>

#include "pipeline/snes/music/stage.hpp"
#include "tests/support/music/listening.hpp"
#include "tests/support/music/sources.hpp"

using namespace xq;
using test::Recording;

namespace {

Recording play_spc(const NamedBytes* file, double seconds) {
    REQUIRE(file != nullptr);
    Music_Emu* opened = nullptr;
    REQUIRE(gme_open_data(file->bytes.data(), std::ssize(file->bytes), &opened, music::sample_rate) == nullptr);
    const std::unique_ptr<Music_Emu, void (*)(Music_Emu*)> player(opened, gme_delete);
    gme_ignore_silence(player.get(), 1);
    REQUIRE(gme_start_track(player.get(), 0) == nullptr);
    std::vector<std::int16_t> stereo(2 * static_cast<std::size_t>(seconds * music::sample_rate));
    REQUIRE(gme_play(player.get(), static_cast<int>(stereo.size()), stereo.data()) == nullptr);
    return {std::move(stereo), music::sample_rate};
}

Recording play_mml(const std::string& text, double seconds) {
    const StageOutput output = music::build(test::music_sources_with({{"mml/songs/test.mml", text}}));
    return play_spc(find_file(output.files, "music/test.spc"), seconds);
}

}  // namespace

TEST_CASE("each song is pentatonic, in three voices or more, and plays from its .spc for ever", "[spc]") {
    const test::ShippedSong song =
        test::shipped_song(GENERATE("title", "playing", "winning", "piece-of-the-day", "lullaby"));
    CAPTURE(song.name);
    std::set<int> pitch_classes;
    for (const music::Part& part : song.score.parts) {
        for (const music::Note& note : part.notes) {
            if (note.pitch) {
                pitch_classes.insert(*note.pitch % 12);
            }
        }
    }
    CHECK(pitch_classes.size() == 5);
    CHECK(song.score.parts.size() >= 3);
    CHECK(song.end - song.loop_start >= (song.name == "playing" ? 60 : 20));

    static const StageOutput output = music::build(test::music_sources());
    const Recording sound = play_spc(find_file(output.files, "music/" + song.name + ".spc"), song.end + 6);
    CHECK(sound.peak() < 0.95);
    for (int second = 0; second < song.end; ++second) {
        CHECK(sound.loudness(second, second + 2) > 0.01);
    }
    CHECK(sound.likeness(song.loop_start + 1, song.end + 1) > 0.95);
    CHECK(sound.likeness(song.loop_start + 1, song.end + 2) < 0.85);
}

TEST_CASE("every instrument is in tune across its octaves", "[spc]") {
    for (const music::Instrument& instrument : test::shipped_instruments()) {
        const Recording sound = play_mml("A t60 v14 @" + instrument.name + " o2 a > a > a > a", 4);
        for (int index = 0; index < 4; ++index) {
            CAPTURE(instrument.name, index);
            CHECK(std::abs(sound.cents_off(45 + 12 * index, index + 0.01, index + 0.9)) <= 5);
        }
    }
}

TEST_CASE("volume and pan set the level of each side", "[spc]") {
    const Recording sound = play_mml("A t60 @flute v14 p-10 a p10 a v7 a", 3);
    const double left = sound.side_loudness(0, 0.2, 0.8);
    CHECK(left > 0.1);
    CHECK(sound.side_loudness(1, 0.2, 0.8) == 0);
    CHECK(sound.side_loudness(1, 1.2, 1.8) == Approx(left).epsilon(0.03));
    CHECK(sound.side_loudness(1, 2.2, 2.8) == Approx(left / 4).epsilon(0.05));
}

TEST_CASE("echo repeats only the channels that ask for it", "[spc]") {
    const Recording sound = play_mml("#echo 60 60\nA t60 @woodblock v14 o6 r a E1 a", 3);
    CHECK(sound.loudness(1.2, 1.5) < 0.0005);
    CHECK(sound.loudness(2.2, 2.5) > 0.005);
}

TEST_CASE("a slur or a tie leaves no gap, where a new note does", "[spc]") {
    const Recording sound = play_mml("A t60 @flute v12 o5 c & v11 e ^2 e", 5);
    const auto quietest_near = [&](double time) {
        double quietest = 1;
        for (int step = -10; step < 10; ++step) {
            quietest = std::min(quietest, sound.loudness(time + step * 0.004, time + (step + 1) * 0.004));
        }
        return quietest / sound.loudness(1.1, 1.2);
    };
    CHECK(quietest_near(1) > 0.8);
    CHECK(quietest_near(2) > 0.7);
    CHECK(quietest_near(4) < 0.2);
    CHECK(sound.cents_off(76, 1.2, 3.8) == 0);
}

TEST_CASE("vibrato swings a long note to both sides of its pitch", "[spc]") {
    const Recording sound = play_mml("A t60 @flute m25 o6 c1", 1);
    std::set<int> cents;
    for (int step = 0; step < 40; ++step) {
        cents.insert(sound.cents_off(84, 0.4 + step * 0.01, 0.42 + step * 0.01));
    }
    CHECK(*cents.begin() == Approx(-23).margin(4));
    CHECK(*cents.rbegin() == Approx(23).margin(4));
}

TEST_CASE("with two voices a note rings on under the next, even across the loop point", "[spc]") {
    const Recording sound = play_mml("A+B t60 @flute o5 L c e", 4);
    CHECK(sound.level_of(test::note_hertz(72), 1.2, 1.8) > 0.05);
    CHECK(sound.level_of(test::note_hertz(76), 2.2, 2.8) > 0.05);
}

TEST_CASE("a short channel waits for the others before the song loops", "[spc]") {
    const std::vector<double> onsets = play_mml("A t60 L @woodblock o6 a\nB r1", 9).onsets();
    REQUIRE(onsets.size() == 3);
    CHECK(onsets[2] - onsets[0] == Approx(8).margin(0.002));
}
