#include <algorithm>
#include <random>

#include "tests/support/small_engine.hpp"

namespace xq::test {
namespace {

using host::Console;
namespace button = host::button;

constexpr const char* probes = R"(
.export count_down, overflow, stop, upload, save, show_colours, presses, repeats
.import noise: far, noise_size
.segment "BSS"
presses: .res 4
repeats: .res 2
.segment "SCENES"
main:
    jsl fade_in
loop:
    jsl wait_frame
    .repeat 2, pad
        lda pad_pressed + PAD_1 + 2 * pad
        beq :+
        inc presses + 2 * pad
    :
    .endrepeat
    lda pad_repeated
    beq loop
    inc repeats
    bra loop

; Adds Y to a total A times, with an odd width, direct page and data bank in between.
count_down:
    tax
    lda #$1F00
    tcd
    pea $7F7F
    plb
    plb
    stz $00
    sty $02
:   lda $00
    clc
    adc $02
    sta $00
    sep #$20
    inc a:$1234
    rep #$20
    dex
    bne :-
    sec
    rtl
overflow:
    .repeat 384
        pea 0
    .endrepeat
:   bra :-
stop:
    brk
save:
    sta f:$B06000
    rtl
upload:
    set_upload_source noise
    ldx #$1000
    ldy #noise_size
    jsl vram_queue
    lda #0
:   pha                             ; more transfers than the queue holds
    clc
    adc #$6000
    tax
    ldy #2
    jsl vram_queue
    inc upload_source
    inc upload_source
    pla
    inc
    cmp #300
    bne :-
    jmp loop
show_colours:
    sta f:palette
    inc palette_dirty
    jmp loop
)";

const std::string& noise() {
    static const std::string bytes = [] {
        std::mt19937 random(1);
        std::string made(20'000, '\0');
        std::generate(made.begin(), made.end(), [&] { return static_cast<char>(random()); });
        return made;
    }();
    return bytes;
}

Console probed_console(host::Core core = host::Core::balanced) {
    static const host::Cartridge cartridge = small_cartridge(probes, {.blobs = {{"noise", noise()}}});
    return Console(cartridge, core);
}

}  // namespace

TEST_CASE("reset clears the noise out of WRAM and VRAM") {
    Console console = probed_console(host::Core::accuracy);
    console.run(2);
    const auto is_zero = [](char byte) { return byte == 0; };
    const auto high = console.memory(host::Memory::wram).subspan(0xB000);
    const auto tiles = console.memory(host::Memory::vram).first(0xE800);
    CHECK(std::all_of(high.begin(), high.end(), is_zero));
    CHECK(std::all_of(tiles.begin(), tiles.end(), is_zero));
}

TEST_CASE("the thinker keeps its registers through NMIs, while the frame task misses no frame") {
    Console console = probed_console();
    console.run(2);
    const int shown = console.word("frames_shown");
    const long start = console.frames_run();
    const host::CallResult result = console.call("count_down", {.a = 20'000, .y = 3});
    CHECK(result.a == 60'000);
    CHECK(result.y == 3);
    CHECK(result.carry);
    CHECK(result.frames > 8);
    CHECK(console.word("frames_shown") - shown == console.frames_run() - start);
}

TEST_CASE("a thinker can be abandoned for another") {
    Console console = probed_console();
    console.start_call("count_down", {.a = 0, .y = 1});
    console.run(3);
    REQUIRE(console.word("thinker_busy") != 0);
    CHECK(console.call("count_down", {.a = 5, .y = 7}).a == 35);
}

TEST_CASE("a brk or an overflowed stack stops on a red screen, and the host names the place") {
    const auto [routine, place] = GENERATE(std::pair("stop", "(stop+$0)"), std::pair("overflow", "(wait_vblank+"));
    Console console = probed_console();
    const auto crash = [&, name = routine] {
        console.start_call(name);
        console.run(5);
    };
    CHECK_THROWS_WITH(crash(), Catch::Contains(place));
    CHECK_THROWS(console.run());
    CHECK_THROWS(console.run());
    CHECK(console.screen().at(128, 112) == 0x001F);
}

TEST_CASE("each pad's press counts once, and a held direction repeats") {
    Console console = probed_console();
    console.run(2);
    console.hold(button::a, 1);
    console.run(40);
    CHECK(console.word("presses") == 0);
    CHECK(console.word("presses", 2) == 1);
    CHECK(console.word("repeats") == 1);
    console.hold(button::left);
    console.run(40);
    CHECK(console.word("presses") == 1);
    CHECK(console.word("repeats") == 1 + 1 + 5);
}

TEST_CASE("sixty frames are a second") {
    Console console = probed_console();
    REQUIRE(console.run_until([&] { return console.word("seconds_count") == 2; }, 130));
    CHECK(console.word("frame_count") == 120);
}

TEST_CASE("uploads too large for one frame, or too many for the queue, arrive whole with the screen on") {
    Console console = probed_console(host::Core::accuracy);
    console.run(12);
    console.enter_scene("upload");
    console.run(20);
    const auto vram = console.memory(host::Memory::vram);
    CHECK(std::equal(noise().begin(), noise().end(), vram.begin() + 0x2000));
    CHECK(std::equal(noise().begin(), noise().begin() + 600, vram.begin() + 0xC000));
}

TEST_CASE("the host sees the console's own 15-bit colours on every core") {
    Console console = probed_console(GENERATE(host::Core::performance, host::Core::balanced, host::Core::accuracy));
    console.run(10);
    for (int level = 0; level < 32; ++level) {
        const int colour = level | (31 - level) << 5 | (level * 7 & 31) << 10;
        console.enter_scene("show_colours", {.a = colour});
        console.run(2);
        REQUIRE(console.screen().at(0, 0) == colour);
        REQUIRE(console.screen().at(255, 223) == colour);
    }
}

TEST_CASE("only SRAM outlasts a power cycle") {
    Console console = probed_console();
    console.call("save", {.a = 0x4241});
    console.set_word("presses", 9);
    console.power_cycle();
    CHECK(console.read(0xB06000, 2) == "AB");
    CHECK(console.word("presses") == 0);
}

}  // namespace xq::test
