// The upload, the ports and the driver, heard in the emulator's own audio.
#include <catch2/catch.hpp>
#include <cmath>

#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/music/stage.hpp"
#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/music/listening.hpp"
#include "tests/support/music/sources.hpp"

using namespace xq;
using host::Console;
using test::note_hertz;
using test::Recording;

namespace {

constexpr int upload_done = 6;

// The test pieces' numbers, which follow their order below.
constexpr int drone = 1;
constexpr int scale = 2;
constexpr int beep = 1;
constexpr int blip = 2;

/// The cartridge with test pieces in place of its music.
host::Cartridge test_cartridge() {
    const StageOutput output = music::build(test::music_sources_with({
        {"mml/songs/drone.mml", "A @flute o4 L a1"},
        {"mml/songs/scale.mml", "A t150 @flute q2 o4 c c+ d d+ e f f+ g g+ a a+ b > c"},
        {"mml/effects/beep.mml", "A @flute o6 c2"},
        {"mml/effects/blip.mml", "A @flute o5 f+16"},
    }));
    const std::string& image = output.blobs.at(0).bytes;
    host::Cartridge cartridge = test::built_cartridge();
    REQUIRE(std::ssize(image) <= cartridge.symbols.at("sound_image_size"));
    cartridge.rom.replace(host::rom_offset(cartridge.symbols.at("sound_image")), image.size(), image);
    return cartridge;
}

void finish_upload(Console& console) {
    REQUIRE(console.run_until([&] { return console.word("sound_upload_step") == upload_done; }, 120));
}

/// Leaves the console silent, whatever its first screen plays.
void hush(Console& console) {
    finish_upload(console);
    console.call("sound_play_song", {.a = console.symbol("SONG_NONE")});
    console.run(70);
}

Recording listen(Console& console, double seconds) {
    return {console.record(static_cast<int>(std::ceil(seconds * host::frames_per_second)) + 1),
            host::samples_per_second};
}

Recording ask_and_listen(Console& console, std::string_view routine, int argument, double seconds) {
    console.start_call(routine, {.a = argument});
    return listen(console, seconds);
}

}  // namespace

TEST_CASE("the screen keeps running during the upload, on every core", "[sound]") {
    Console console(test_cartridge(), GENERATE(host::Core::performance, host::Core::balanced, host::Core::accuracy));
    test::settle(console);
    CHECK(console.word("sound_upload_step") != upload_done);
    const int lag = console.word("lag_frames");
    console.call("sound_play_song", {.a = drone});
    finish_upload(console);
    CHECK(console.word("lag_frames") == lag);
    CHECK(listen(console, 0.5).level_of(440, 0.2, 0.5) > 0.05);
}

TEST_CASE("a scale comes out at the right pitches and tempo while the main CPU is stuck", "[sound]") {
    host::Cartridge cartridge = test_cartridge();
    // A routine that this test does not need becomes a branch to itself.
    cartridge.rom.replace(host::rom_offset(cartridge.symbols.at("xiangqi_perft")), 2, "\x80\xFE");
    Console console(cartridge);
    hush(console);
    console.start_call("sound_play_song", {.a = scale});
    console.run(10);
    const int lag = console.word("lag_frames");
    console.enter_scene("xiangqi_perft");
    const Recording sound = listen(console, 5.4);
    CHECK(console.word("lag_frames") - lag > 300);

    // The first note began before the recording.
    std::vector<double> onsets = sound.onsets();
    std::erase_if(onsets, [](double time) { return time < 0.02; });
    REQUIRE(onsets.size() == 12);
    for (int step = 0; step < 12; ++step) {
        CAPTURE(step);
        CHECK(std::abs(sound.cents_off(61 + step, onsets[step] + 0.02, onsets[step] + 0.2)) <= 5);
        CHECK(onsets[step] - onsets[0] == Approx(0.4 * step).margin(0.01));
    }
}

TEST_CASE("effects play over the song and over each other", "[sound]") {
    Console console(test_cartridge());
    hush(console);
    const double alone = ask_and_listen(console, "sound_play_song", drone, 0.6).level_of(440, 0.45, 0.6);
    console.call("sound_play_effect", {.a = beep});
    for (int count = 0; count < 5; ++count) {
        const Recording sound = ask_and_listen(console, "sound_play_effect", blip, 0.12);
        CHECK(sound.level_of(440, 0.06, 0.12) > 0.7 * alone);
        CHECK(sound.level_of(note_hertz(84), 0.06, 0.12) > 0.05);
        CHECK(sound.level_of(note_hertz(78), 0.06, 0.12) > 0.05);
    }
}

TEST_CASE("the same effect sounds every time that it is asked for", "[sound]") {
    Console console(test_cartridge());
    hush(console);
    for (int count = 0; count < 13; ++count) {
        const Recording sound = ask_and_listen(console, "sound_play_effect", blip, 0.35);
        CHECK(sound.loudness(0.05, 0.12) > 10 * sound.loudness(0.3, 0.35) + 0.02);
    }
}

TEST_CASE("music and effects are switched separately, and the song comes back", "[sound]") {
    Console console(test_cartridge());
    hush(console);
    console.call("sound_play_song", {.a = drone});
    console.run(20);
    CHECK(ask_and_listen(console, "sound_set_music", 0, 1).loudness(0.9, 1) < 0.001);
    CHECK(ask_and_listen(console, "sound_play_effect", blip, 0.4).peak() > 0.05);
    console.call("sound_set_effects", {.a = 0});
    CHECK(ask_and_listen(console, "sound_play_effect", blip, 0.3).peak() < 0.005);
    CHECK(ask_and_listen(console, "sound_set_music", 1, 0.4).level_of(440, 0.2, 0.4) > 0.05);
    console.call("sound_set_effects", {.a = 1});
    CHECK(ask_and_listen(console, "sound_play_effect", beep, 0.3).level_of(note_hertz(84), 0.1, 0.3) > 0.05);
}

TEST_CASE("every shipped effect is heard, does not clip and ends", "[sound]") {
    Console console(test::built_cartridge(), host::Core::performance);
    hush(console);
    for (const char* name : {"cursor", "text", "confirm", "back", "pick-up", "put-down", "flip", "take", "check",
                             "refusal", "well-done", "good-try"}) {
        CAPTURE(name);
        const double peak =
            ask_and_listen(console, "sound_play_effect", console.symbol(constant_name("EFFECT", name)), 0.5).peak();
        CHECK(peak > 0.04);
        CHECK(peak < 0.6);
        int tenths = 0;
        while (tenths < 60 && listen(console, 0.1).peak() > 0.003) {
            ++tenths;
        }
        CHECK(tenths < 60);
    }
}

TEST_CASE("each song sounds, does not clip, and loops", "[sound]") {
    const test::ShippedSong song = test::shipped_song(GENERATE("title", "playing", "winning", "piece-of-the-day"));
    CAPTURE(song.name);
    const bool whole = test::full_run() || song.name == "winning";
    Console console(test::built_cartridge(), host::Core::performance);
    hush(console);
    const Recording sound = ask_and_listen(console, "sound_play_song", console.symbol(constant_name("SONG", song.name)),
                                           whole ? song.end + 4.2 : 4);
    CHECK(sound.peak() < 0.7);
    for (int second = 0; second + 2 < sound.seconds(); ++second) {
        CHECK(sound.loudness(second, second + 2) > 0.007);
    }
    if (whole) {
        const double loop_seconds = (song.end - song.loop_start) * music::sample_rate / host::samples_per_second;
        CHECK(sound.likeness(song.loop_start + 1, song.loop_start + 1 + loop_seconds) > 0.95);
    }
}
