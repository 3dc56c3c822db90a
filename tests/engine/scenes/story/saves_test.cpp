// Saves: the format, damage, and power cuts.
#include <catch2/catch.hpp>
#include <random>

#include "pipeline/game/content/save_keys.hpp"
#include "tests/engine/scenes/story/walk.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {
namespace {

using host::Console;
using host::Core;
namespace button = host::button;

Save lived_in_save(int marks = 8, int game_size = 40) {
    Save save{"ko", 1, 1, 2, 1, 41, 5, save_key("chapter", "river"), 1};
    save.records.at(12) = 7;
    for (int mark = 0; mark < marks; ++mark) {
        save.marks.push_back(save_key("puzzle", "gone-" + std::to_string(mark)));
    }
    save.game = {static_cast<char>(game_size), static_cast<char>(game_size >> 8)};
    save.game.resize(game_size, 'g');
    return save;
}

void put_battery(Console& console, const std::string& sram) {
    std::ranges::copy(sram, console.memory(host::Memory::sram).begin());
}

Save without_last_boot(Save save) {
    --save.boots;
    return save;
}

// What a console stores once it has started on this memory.
Save after_power_on(const std::string& sram) {
    Console console(built_cartridge(), Core::performance, sram);
    REQUIRE(console.run_until([&] { return console.word("frames_shown") > 0; }, 60));
    return without_last_boot(stored(console));
}

// The same for many memories. Outside a full run, one console only loads each, which is far quicker.
class Loader {
public:
    Loader() { settle(console_); }

    [[nodiscard]] Save load(const std::string& sram) {
        if (full_run()) {
            return after_power_on(sram);
        }
        put_battery(console_, sram);
        console_.call("save_load");
        return without_last_boot(stored(console_));
    }

private:
    Console console_{built_cartridge(), Core::performance};
};

// A ROM that lets a frame pass before each block that it writes to SRAM, so that a test sees their order.
host::Cartridge slow_writer() {
    host::Cartridge cartridge = built_cartridge();
    const auto instruction = [](char opcode, int address) {
        return std::string{opcode, static_cast<char>(address), static_cast<char>(address >> 8)};
    };
    const int writer = cartridge.symbols.at("battery_write");
    const std::string call = instruction('\x20', writer);
    const std::string wait_and_jump = "\xCB" + instruction('\x4C', writer);
    constexpr int spare_vectors = 0xFFF0;
    cartridge.rom.replace(spare_vectors, wait_and_jump.size(), wait_and_jump);
    auto at = cartridge.rom.find(call, host::rom_offset(cartridge.symbols.at("save_read")));
    for (; at < host::rom_offset(writer); at = cartridge.rom.find(call, at)) {
        cartridge.rom.replace(at, call.size(), instruction('\x20', spare_vectors));
    }
    return cartridge;
}

// SRAM after each byte that changes in the next frames.
std::vector<std::string> every_cut(Console& console) {
    std::vector<std::string> cuts = {battery(console)};
    for (int frame = 0; frame < 50; ++frame) {
        console.run();
        const std::string now = battery(console);
        for (std::size_t at = 0; at < now.size(); ++at) {
            if (now[at] != cuts.back()[at]) {
                cuts.push_back(cuts.back());
                cuts.back()[at] = now[at];
            }
        }
    }
    return cuts;
}

}  // namespace

TEST_CASE("a save comes back whole, with the marks of content that is gone") {
    CHECK(save_key("chapter", "big-hat") == 0x0272868EU);
    CHECK(after_power_on(encode(lived_in_save())) == lived_in_save());
    CHECK(after_power_on(encode(lived_in_save(352, 2526))) == lived_in_save(352, 2526));
}

TEST_CASE("a language that is gone falls back to the first, and the rest of the save stays") {
    Save save = lived_in_save();
    save.language = GENERATE("tlh", "zh", "ko-KP");
    const Save loaded = after_power_on(encode(save));
    save.language = "zh-Hant";
    CHECK(loaded == save);
}

TEST_CASE("blank or random memory starts clean") {
    std::mt19937 random(6);
    std::string noise(std::size_t{2} * copy_size, '\0');
    CHECK(after_power_on(noise) == Save{});
    CHECK(after_power_on("") == Save{});
    std::ranges::generate(noise, [&] { return static_cast<char>(random()); });
    CHECK(after_power_on(noise) == Save{});
    for (const int copy : {0, copy_size}) {
        noise.replace(copy, 6, encode({}), 0, 6);
    }
    CHECK(after_power_on(noise) == Save{});
}

TEST_CASE("a save of an unknown version is left alone, until the player chooses to erase it") {
    std::string foreign = encode(lived_in_save(), 2);
    // A newer cartridge may have been cut off while it converted, or leave its old copy where it was.
    if (const int old_copy = GENERATE(-1, 0, copy_size); old_copy >= 0) {
        foreign.replace(old_copy, copy_size, encode({}), 0, copy_size);
    }
    Console console(built_cartridge(), Core::performance, foreign);
    settle(console);
    tap(console, button::right);
    tap(console, button::start);
    CHECK(console.word("speech_string") == console.symbol("TEXT_FOREIGN_SAVE"));
    answer(console, 0);
    console.enter_scene("banqi_scene");
    console.run(10);
    settle(console);
    tap(console, button::b);
    tap(console, button::a);
    REQUIRE(console.run_until([&] { return console.word("match_kept") != 0; }, 60));
    CHECK((battery(console) == foreign));

    console.power_cycle();
    settle(console);
    tap(console, button::start);
    answer(console, 1);
    CHECK((battery(console) == foreign));
    answer(console, 1);
    CHECK(stored(console) == Save{.boots = 1});
}

TEST_CASE("one damaged copy falls back to the other and is mended, and two start clean") {
    const Save save = lived_in_save();
    Loader loader;
    for (const int at : {0, 7, 10, 13, 36, 0x4C, 0x9F, 0x600, 0x627}) {
        CAPTURE(at);
        std::string both = encode(save);
        for (const int copy : {0, copy_size}) {
            std::string one = encode(save);
            one.at(copy + at) ^= 4;
            both.at(copy + at) ^= 4;
            CHECK(loader.load(one) == save);
        }
        CHECK(loader.load(both) == Save{});
    }
    for (const int version : {4, copy_size + 4}) {
        std::string one = encode(save);
        one.at(version) ^= 4;
        CHECK(loader.load(one) == save);
    }
}

TEST_CASE("a power cut at any byte of a save leaves the old state or the new") {
    const Save before = lived_in_save();
    Console console(slow_writer(), Core::performance, encode(before));
    settle(console);
    const Save old_state = stored(console);
    console.set_word("save_losses_in_a_row", 2);
    console.set_word("match_records", 8, 12);
    console.set_bytes("match_kept", std::string{60, 0} + std::string(58, 'n'));
    console.call("save_set_mark", {.a = 0x1234, .y = 0x5678});
    console.hold(button::right);
    console.run();
    console.hold(0);
    const auto cuts = every_cut(console);
    const Save new_state = stored(console);
    REQUIRE(decode(cuts.front(), 0) == old_state);
    REQUIRE(new_state.language != old_state.language);
    REQUIRE(new_state.marks.back() == 0x56781234);
    REQUIRE(std::ranges::count_if(cuts, [](const auto& cut) { return !decode(cut, 0); }) > 20);

    Loader loader;
    bool reached_new = false;
    for (const auto& cut : cuts) {
        const Save found = loader.load(cut);
        reached_new = reached_new || found == new_state;
        REQUIRE(found == (reached_new ? new_state : old_state));
    }
    CHECK(reached_new);
}

TEST_CASE("a second power cut, while a damaged copy is being mended, loses nothing") {
    const int damaged = GENERATE(0, copy_size);
    Save save = lived_in_save();
    std::string sram = encode(save);
    sram.replace(damaged + 0x80, 4, "torn");
    Console console(slow_writer(), Core::performance);
    settle(console);
    put_battery(console, sram);
    console.enter_scene("main");
    const auto cuts = every_cut(console);
    REQUIRE(cuts.size() > 8);
    Loader loader;
    for (const auto& cut : cuts) {
        const Save found = loader.load(cut);
        save.boots = found.boots;
        REQUIRE(found == save);
    }
}

TEST_CASE("when the marks are full, the oldest makes room") {
    Save save = lived_in_save(352);
    Console console(built_cartridge(), Core::performance, encode(save));
    settle(console);
    console.call("save_set_mark", {.a = 1, .y = 2});
    console.call("save_set_mark", {.a = 1, .y = 2});
    tap(console, button::right);
    save.marks.erase(save.marks.begin());
    save.marks.push_back(0x20001);
    CHECK(stored(console).marks == save.marks);
}

TEST_CASE("a commit of a long game and sixty marks takes under a frame, and the largest under two") {
    const auto [marks, game_size, frames] = GENERATE(table<int, int, int>({{60, 122 + 4 * 200, 1}, {352, 2526, 2}}));
    Console console(built_cartridge(), Core::balanced, encode(lived_in_save(marks, game_size)));
    settle(console);
    console.run(60);
    CHECK(console.call("save_write").frames <= frames);
}

TEST_CASE("two ids with one key are an error") {
    SaveKeys keys;
    Findings findings;
    CHECK(keys.claim("puzzle", "okpsnk", {}, findings) == save_key("puzzle", "kufjqg"));
    CHECK(findings.empty());
    CHECK(keys.claim("puzzle", "kufjqg", {"a.yaml", 7}, findings) != 0);
    REQUIRE(findings.list().size() == 1);
    CHECK(findings.list()[0].kind == "save-key");
    CHECK(findings.list()[0].where.line == 7);
}

}  // namespace xq::test
