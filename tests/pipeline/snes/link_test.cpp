#include <fmt/core.h>

#include <cstdlib>
#include <numeric>
#include <random>

#include "pipeline/base/bytes.hpp"
#include "pipeline/snes/link/blobs.hpp"
#include "pipeline/snes/link/rom_map.hpp"
#include "tests/support/small_engine.hpp"

namespace xq::test {

TEST_CASE("the header describes a 2 MiB HiROM cartridge with a battery, and its checksum holds") {
    const std::string rom = link_uncached(small_engine(), {}, {"a language", {0}}).rom;
    REQUIRE(rom.size() == 2 << 20);
    CHECK(rom.substr(0xFFC0, 21) == "SMALL ENGINE         ");
    CHECK(rom.substr(0xFFD5, 4) == "\x31\x02\x0B\x05");
    const int sum = std::accumulate(rom.begin(), rom.end(), 0, [](int so_far, char byte) {
        return (so_far + static_cast<std::uint8_t>(byte)) & 0xFFFF;
    });
    CHECK(get_u16(rom, 0xFFDE) == sum);
    CHECK(get_u16(rom, 0xFFDC) == (sum ^ 0xFFFF));
    CHECK(rom.substr(0xC0000, 10) == "a language");
}

TEST_CASE("an edited text or picture links without the assembler, to the bytes of a cold build") {
    const TempDir folder;
    Cache cache(folder.path());
    REQUIRE(link_rom(small_engine(), {.blobs = {{"picture", "old"}}}, cache).findings.empty());
    const StageOutput edited = {.blobs = {{"picture", "new"}}};
    const LinkedRom cold = link_uncached(small_engine(), edited);

    // Whatever is assembled or linked becomes a new entry.
    const auto entries = [&] { return std::distance(std::filesystem::directory_iterator(folder.path()), {}); };
    const auto before = entries();
    LinkedRom cached = link_rom(small_engine(), edited, cache);
    CHECK(entries() == before);
    name_rom(cached.rom, "Small Engine", "TEST");
    add_languages(cached.rom, {});
    CHECK((cached.rom == cold.rom));
    CHECK(cached.symbols == cold.symbols);
}

TEST_CASE("an edit to a nested include reaches the ROM through the cache") {
    const TempDir folder;
    Cache cache(folder.path());
    const Files engine = small_engine(".include \"outer.inc\"\nmain: .word VALUE\n");
    for (const int value : {1234, 4321}) {
        StageOutput generated = {.assembly = {{"outer.inc", ".Include \"inner.inc\"\n"}}};
        generated.add_include("inner", {{"VALUE", value}});
        const LinkedRom linked = link_rom(engine, generated, cache);
        const host::Symbols symbols(linked.symbols);
        CHECK(get_u16(linked.rom, host::rom_offset(symbols.at("main"))) == value);
        CHECK(symbols.at("VALUE") == value);
    }
}

TEST_CASE("a generated name reaches a file that puts it together, and clashes with none that does not include it") {
    const auto name = GENERATE(as<std::string>(), R"(.ident(.concat("VAL", "UE_7")))",
                               R"(.IDENT(.sprintf("VALUE_%d", 7)))", "::VALUE_7", ".ident(part)");
    Files engine =
        small_engine(".include \"values.inc\"\n.define part .concat(\"VAL\", \"UE_7\")\nmain: .word " + name + "\n");
    engine.push_back({"engine/other.s", "VALUE_7 = 1\n"});
    StageOutput generated;
    generated.add_include("values", {{"VALUE_7", 777}});
    const LinkedRom linked = link_uncached(engine, generated);
    REQUIRE(linked.findings.empty());
    CHECK(get_u16(linked.rom, host::rom_offset(host::Symbols(linked.symbols).at("main"))) == 777);
}

TEST_CASE("a generated name that no file mentions has nothing assembled again") {
    const TempDir folder;
    Cache cache(folder.path());
    const auto entries_after = [&](int unused) {
        StageOutput generated;
        generated.add_include("values", {{"USED", 1}, {"UNUSED", unused}});
        CHECK(link_rom(small_engine(".include \"values.inc\"\nmain: .word USED\n"), generated, cache).findings.empty());
        return std::distance(std::filesystem::directory_iterator(folder.path()), {});
    };
    const auto before = entries_after(1);
    CHECK(entries_after(2) == before + 1);  // The linked program.
}

TEST_CASE("errors in two files are both findings, each with its file and line") {
    Files engine = small_engine("main:\n    lda #1\n    fly away\n");
    engine.push_back({"engine/other.s", "\n.byte 999\n"});
    LinkedRom linked = link_uncached(engine);
    linked.findings.sort();
    CHECK(linked.rom.empty());
    REQUIRE(linked.findings.list().size() >= 2);
    CHECK(to_string(linked.findings.list().front().where) == "engine/main.s:7");
    CHECK(to_string(linked.findings.list().back().where) == "engine/other.s:2");
}

TEST_CASE("a name that nothing defines is reported where it is used") {
    const LinkedRom linked = link_uncached(small_engine(".import nowhere\nmain: jsl nowhere\n"));
    REQUIRE(linked.findings.has_errors());
    const Finding& finding = linked.findings.list().front();
    CHECK(to_string(finding.where) == "engine/main.s:6");
    CHECK_THAT(finding.message, Catch::Contains("nowhere"));
}

TEST_CASE("a missing assembler stops the build with the package to install") {
    const Files engine = small_engine();
    const std::string path = std::getenv("PATH");
    setenv("PATH", "/nonexistent", 1);
    try {
        link_uncached(engine);
        FAIL("it linked");
    } catch (const CannotRun& error) {
        CHECK_THAT(error.fix(), Catch::Contains("cc65"));
    }
    setenv("PATH", path.c_str(), 1);
}

TEST_CASE("blobs never overlap each other, the code or a bank's edge") {
    std::mt19937 random(1);
    for (int round = 0; round < 20; ++round) {
        Files blobs;
        for (std::size_t total = 0; total < 488 << 10; total += blobs.back().bytes.size()) {
            blobs.push_back({"blob", std::string(1 + random() % (32 << random() % 11), 'x')});
        }
        Findings findings;
        const std::vector<std::size_t> offsets = place_blobs(blobs, {}, findings).offsets;
        REQUIRE(findings.empty());
        std::map<std::size_t, std::size_t> ends;
        for (std::size_t index = 0; index < blobs.size(); ++index) {
            REQUIRE(ends.emplace(offsets[index], offsets[index] + blobs[index].bytes.size()).second);
        }
        std::size_t taken = rom_map::directory_size;
        for (const auto& [start, end] : ends) {
            const std::size_t bank = start >> 16;
            REQUIRE(start >= taken);
            REQUIRE(end <= (bank << 16) + (bank < rom_map::code_banks ? 0x8000 : 0x10000));
            taken = end;
        }
        REQUIRE(taken <= rom_map::languages_offset);
    }
}

TEST_CASE("more blobs go behind the code, then to the ROM's end, which grows, and the console finds each") {
    const auto [count, size] = GENERATE(table<int, std::size_t>({{19, 2 << 20}, {30, 2 << 20}, {80, 4 << 20}}));
    StageOutput generated;
    std::string reads = "main:\n";
    for (int i = 0; i < count; ++i) {
        const auto name = "blob" + std::to_string(i);
        generated.blobs.push_back({name, std::string(30 << 10, static_cast<char>(i + 1))});
        reads += fmt::format(".import {0}: far\nlda f:{0} + $77FE\nsta f:seen + {1}\n", name, 2 * i);
    }
    const auto cartridge = small_cartridge(
        reads + ":\njsl wait_frame\nbra :-\n.segment \"HIGH\"\n.export seen\nseen: .res 200\n", generated);
    CHECK(cartridge.rom.size() == size);
    CHECK(1024U << cartridge.rom[rom_map::size_code_offset] == size);
    host::Console console(cartridge);
    console.run(30);
    const auto seen = console.read(console.symbol("seen"), 2 * count);
    int at_end = 0;
    for (int i = 0; i < count; ++i) {
        const auto& [name, bytes] = generated.blobs[i];
        CHECK((cartridge.blob(name) == bytes));
        CHECK(get_u8(seen, 2 * i) == i + 1);
        at_end += host::rom_offset(cartridge.symbols.at(name)) >= rom_map::languages_offset ? 1 : 0;
    }
    CHECK((at_end > 0) == (count > 19));
}

TEST_CASE("a full cartridge says by how much") {
    const Files blobs(20, {"picture", std::string(32 << 10, 'x')});
    Findings findings;
    const auto places = place_blobs(blobs, {}, findings);
    CHECK(places.end_banks == 2);
    check_rom_room(blobs, places, 50, findings);
    CHECK(findings.empty());
    check_rom_room(blobs, places, 51, findings);
    REQUIRE(findings.list().size() == 1);
    CHECK_THAT(findings.list()[0].message, Catch::StartsWith("65536 bytes"));
}

}  // namespace xq::test
