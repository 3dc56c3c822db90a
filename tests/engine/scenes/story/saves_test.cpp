// Saves: the format, damage, power cuts, and the way from version 1.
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

constexpr std::size_t sram_size = std::size_t{bank_count} * bank_size;
constexpr int longest_xiangqi = kept_header_size + 96 + 2 * 600;

Save lived_in_save(int player = 0, int marks = 8) {
    Save save{"ko", 1, 1, 2, 1, 41, 5, save_key("chapter", "river"), 1};
    save.records.at(12) = static_cast<char>(7 + player);
    for (int mark = 0; mark < marks; ++mark) {
        save.marks.push_back(save_key("puzzle", "gone-" + std::to_string(mark + player)));
    }
    save.games = {unfinished_game(0, 44 + 2 * player), unfinished_game(1, 50, 9)};
    save.talk = 1;
    save.portrait = 6 - player;
    save.player = player;
    return save;
}

// All marks, the longest games of xiangqi and of the story, a banqi, a mahjong, and 1,600 bytes of a fourth game.
Save fullest_save() {
    Save save = lived_in_save(0, mark_capacity);
    save.games = {unfinished_game(3, kept_header_size + 1600), unfinished_game(0, kept_header_size + 234),
                  unfinished_game(2, kept_header_size + 230), unfinished_game(1, longest_xiangqi, 9),
                  unfinished_game(1, longest_xiangqi)};
    return save;
}

Save without_last_boot(Save save) {
    --save.boots;
    return save;
}

// What a console stores once it has started on this memory.
Save after_power_on(const std::string& sram) {
    Console console(built_cartridge(), Core::performance, sram);
    REQUIRE(console.run_until([&] { return console.word("frames_shown") > 0; }, 90));
    return without_last_boot(stored(console));
}

std::string instruction(char opcode, int address, int size) {
    return std::string{opcode, static_cast<char>(address), static_cast<char>(address >> 8),
                       static_cast<char>(address >> 16)}
        .substr(0, size);
}

// A console with no title, which only loads and commits when it is told to: far quicker than a power-on. A slow one
// lets a frame pass before each block that it writes to SRAM, so that a test sees their order.
class Bench {
public:
    enum class Pace { usual, slow };

    explicit Bench(Pace pace = Pace::usual) : console(patched(pace), Core::performance) { finish(); }

    /// Gives the player who is open afterwards.
    Save load(const std::string& sram) {
        begin_load(sram);
        finish();
        return without_last_boot(stored(console, console.word("save_player")));
    }

    void begin_load(const std::string& sram) {
        std::ranges::fill(console.memory(host::Memory::sram), '\xFF');
        std::ranges::copy(sram, console.memory(host::Memory::sram).begin());
        before_ = battery(console);
        console.enter_scene("title_scene");
    }

    void begin_commit() {
        before_ = battery(console);
        console.enter_scene("hall_scene");
    }

    void commit() {
        begin_commit();
        finish();
    }

    /// SRAM as it was, and after each byte that changes until what was begun is done.
    std::vector<std::string> every_cut() {
        std::vector<std::string> cuts = {before_};
        do {
            const std::string now = battery(console);
            for (std::size_t at = 0; at < now.size(); ++at) {
                if (now[at] != cuts.back()[at]) {
                    cuts.push_back(cuts.back());
                    cuts.back()[at] = now[at];
                }
            }
        } while (step() || battery(console) != cuts.back());
        return cuts;
    }

    Console console;

private:
    static host::Cartridge patched(Pace pace) {
        host::Cartridge cartridge = built_cartridge();
        const auto put = [&](int address, const std::string& code) {
            cartridge.rom.replace(host::rom_offset(address), code.size(), code);
        };
        const auto jsl = [&](const char* name) { return instruction('\x22', cartridge.symbols.at(name), 4); };
        const std::string idle = jsl("wait_frame") + "\x80\xFA";
        put(cartridge.symbols.at("title_scene"), jsl("players_load") + idle);
        put(cartridge.symbols.at("hall_scene"), jsl("save_commit") + idle);
        if (pace == Pace::slow) {
            constexpr int spare_vectors = 0xFFF0;
            const int writer = cartridge.symbols.at("battery_write");
            const std::string first_instruction = cartridge.rom.substr(host::rom_offset(writer), 3);
            put(spare_vectors, "\xCB" + first_instruction + instruction('\x4C', writer + 3, 3));
            put(writer, instruction('\x4C', spare_vectors, 3));
        }
        return cartridge;
    }

    // Runs a frame, and says whether the work goes on.
    bool step() {
        console.run();
        return console.word("frame_waiting") == 0;
    }

    void finish() {
        REQUIRE(console.run_until([&] { return !step(); }, 200));
    }

    std::string before_;
};

}  // namespace

TEST_CASE("a save comes back whole, with the marks of content that is gone", "[saves]") {
    CHECK(save_key("chapter", "big-hat") == 0x0272868EU);
    CHECK(after_power_on(encode(lived_in_save())) == lived_in_save());
    CHECK(after_power_on(encode(fullest_save())) == fullest_save());
    CHECK(mark_capacity > SaveKeys::capacity);
}

TEST_CASE("a language that is gone falls back to the first, and the rest of the save stays", "[saves]") {
    Save save = lived_in_save();
    save.language = GENERATE("tlh", "zh", "ko-KP");
    const Save loaded = after_power_on(encode(save));
    save.language = "zh-Hant";
    CHECK(loaded == save);
}

TEST_CASE("blank or random memory starts clean", "[saves]") {
    std::mt19937 random(6);
    std::string noise(sram_size, '\0');
    const Save clean{.exists = 0};
    CHECK(after_power_on(noise) == clean);
    CHECK(after_power_on("") == clean);
    std::ranges::generate(noise, [&] { return static_cast<char>(random()); });
    CHECK(after_power_on(noise) == clean);
    for (std::size_t at = 0; at < sram_size; at += old_copy_size) {
        noise.replace(at, 6, at < bank_size ? encode_version_1({}) : encode({}), 0, 6);
    }
    CHECK(after_power_on(noise) == clean);
}

TEST_CASE("a save of an unknown version is left alone, until the player chooses to erase it", "[saves]") {
    // A newer cartridge may have been cut off while it converted, or leave an old save where it was.
    const std::string newer = encode(lived_in_save(), 3);
    const std::string old_copy = encode_version_1(lived_in_save()).substr(old_copy_size);
    const std::string foreign = GENERATE_REF(newer + newer, encode({}) + encode({}) + encode({}) + newer,
                                             old_copy + newer, newer.substr(0, old_copy_size) + old_copy);
    Console console(built_cartridge(), Core::performance, foreign);
    const std::string untouched = foreign + battery(console).substr(foreign.size());
    settle(console);
    tap(console, button::right);
    tap(console, button::start);
    CHECK(console.word("speech_string") == console.symbol("TEXT_FOREIGN_SAVE"));
    answer(console, 0);
    console.enter_scene("mahjong_scene");
    console.run(10);
    settle(console);
    tap(console, button::a, 3);
    REQUIRE(console.run_until([&] { return console.word("match_kept") != 0; }, 300));
    CHECK((battery(console) == untouched));

    console.power_cycle();
    settle(console);
    tap(console, button::start);
    answer(console, 1);
    CHECK((battery(console) == untouched));
    answer(console, 1);
    console.power_cycle();
    settle(console);
    CHECK(console.word("save_is_foreign") == 0);
    CHECK(stored(console).marks.empty());
    CHECK(stored(console).exists == 0);
}

TEST_CASE("a damaged bank falls back to the commit before it, and a damaged game costs nothing else", "[saves]") {
    const Save older = lived_in_save(0, 7);
    const Save newer = lived_in_save();
    const std::size_t first_game = encode(newer).find(newer.games.front());
    const auto damaged = [&](std::size_t at) {
        std::string bank = encode(newer, 2, 0x10000);
        bank.at(at) ^= 4;
        return bank;
    };
    Bench bench;
    const std::string backup = encode(older, 2, 0xFFFF);
    CHECK(bench.load(backup + encode(newer, 2, 0x10000)) == newer);
    for (const std::size_t at : std::initializer_list<std::size_t>{0, 7, 10, 13, 17, 19, 21, 30, 70, first_game - 1}) {
        CAPTURE(at);
        CHECK(bench.load(backup + damaged(at)) == older);
        CHECK(bench.load(damaged(at)) == Save{.exists = 0});
    }
    CHECK(bench.load(backup + damaged(first_game + 9)) == older);
    Save rest = newer;
    rest.games.erase(rest.games.begin());
    CHECK(bench.load(damaged(first_game + 9)) == rest);
    rest.games.clear();
    CHECK(bench.load(damaged(first_game + 1)) == rest);
    CHECK(bench.load(backup + damaged(4)) == newer);
}

TEST_CASE("a power cut at any byte of a commit leaves the old state or the new, and the other players", "[saves]") {
    const std::vector<Save> players = {lived_in_save(2), lived_in_save(0), lived_in_save(1)};
    Bench writer(Bench::Pace::slow);
    const Save old_state = writer.load(encode_players(players));
    Console& console = writer.console;
    console.set_word("save_losses_in_a_row", 2);
    console.set_word("match_records", 8, 12);
    console.set_bytes("match_kept", unfinished_game(2, 60, 9));
    console.call("save_set_mark", {.a = 0x1234, .y = 0x5678});
    writer.begin_commit();
    const auto cuts = writer.every_cut();
    const Save new_state = without_last_boot(stored(console));
    REQUIRE(new_state.marks.back() == 0x56781234);
    REQUIRE(new_state.games == std::vector{old_state.games.front(), unfinished_game(2, 60, 9)});
    REQUIRE(cuts.size() > 60);

    Bench bench;
    for (const auto& cut : cuts) {
        REQUIRE(without_last_boot(bench.load(cut)) == (cut == cuts.back() ? new_state : old_state));
        REQUIRE(stored(bench.console, 2) == players[0]);
        REQUIRE(stored(bench.console, 0) == players[1]);
    }
}

TEST_CASE("a save of version 1 opens whole as the first player", "[saves]") {
    const std::string old_save =
        GENERATE(released_save(), released_save("release-1.0.0-story.srm"), released_save("release-1.0.0-mahjong.srm"));
    REQUIRE(old_save.size() == 8192);
    const Save expected = decode_version_1(old_save);
    REQUIRE(expected.games.size() == 1);
    // Emulators differ in what they put behind a short file.
    CHECK(after_power_on(old_save) == expected);
    Bench bench;
    CHECK(bench.load(old_save + std::string(sram_size - old_save.size(), '\0')) == expected);
    CHECK(bench.load(old_save + old_save + old_save + old_save) == expected);
    for (const int at : {0, 4, 7, 13, 0x4C, 0x600, 0x627}) {
        for (const int copy : {0, old_copy_size}) {
            CAPTURE(at, copy);
            std::string damaged = old_save;
            damaged.at(copy + at) ^= 4;
            CHECK(bench.load(damaged) == expected);
            CHECK(without_last_boot(bench.load(battery(bench.console))) == expected);
            CHECK(bench.console.word("save_is_foreign") == 0);
        }
    }
}

TEST_CASE("the fullest and the emptiest save of version 1 open whole too", "[saves]") {
    Save full = lived_in_save(0, 352);
    full.games = {unfinished_game(1, kept_header_size + 2500)};
    CHECK(after_power_on(encode_version_1(full)) == full);
    CHECK(after_power_on(encode_version_1({})) == Save{});
}

TEST_CASE("a power cut at any byte of the migration loses nothing", "[saves]") {
    const std::string old_save = full_run() ? GENERATE(released_save(), released_save("release-1.0.0-story.srm"),
                                                       released_save("release-1.0.0-mahjong.srm"))
                                            : released_save();
    Bench writer(Bench::Pace::slow);
    writer.begin_load(old_save);
    const auto cuts = writer.every_cut();
    REQUIRE(cuts.size() > 300);
    Bench bench;
    for (const auto& cut : cuts) {
        const Save found = full_run() ? after_power_on(cut) : bench.load(cut);
        REQUIRE((cut == cuts.back() ? without_last_boot(found) : found) == decode_version_1(old_save));
    }
}

TEST_CASE("a mark can be cleared, and when the marks are full the oldest makes room", "[saves]") {
    Save save = lived_in_save(0, mark_capacity);
    Bench bench;
    bench.load(encode(save));
    bench.console.call("save_set_mark", {.a = 1, .y = 2});
    bench.console.call("save_set_mark", {.a = 1, .y = 2});
    bench.commit();
    save.marks.erase(save.marks.begin());
    save.marks.push_back(0x20001);
    CHECK(stored(bench.console).marks == save.marks);

    const host::Registers key{
        .a = static_cast<int>(save.marks[5] & 0xFFFF), .x = 3, .y = static_cast<int>(save.marks[5] >> 16)};
    const auto kept = bench.console.call("save_clear_mark", key);
    CHECK(std::tie(kept.a, kept.x, kept.y) == std::tie(key.a, key.x, key.y));
    bench.console.call("save_clear_mark", key);
    CHECK_FALSE(bench.console.call("save_has_mark", key).carry);
    bench.commit();
    save.marks.erase(save.marks.begin() + 5);
    CHECK(stored(bench.console).marks == save.marks);
}

TEST_CASE("when a player's unfinished games outgrow their room, that player's oldest goes", "[saves]") {
    Save save = fullest_save();
    Bench bench;
    bench.load(encode(save));
    save.games.back() = unfinished_game(1, kept_header_size + 2500);
    bench.console.set_bytes("match_kept", save.games.back());
    bench.commit();
    save.games.erase(save.games.begin());
    CHECK(stored(bench.console).games == save.games);
}

TEST_CASE("a commit of a long game beside all others takes under a frame, and the largest under two", "[saves]") {
    Save usual = fullest_save();
    usual.marks.resize(60);
    usual.games.front() = unfinished_game(3, 400);
    usual.games.at(3) = unfinished_game(1, 400, 9);
    usual.games.back() = unfinished_game(1, kept_header_size + 96 + 2 * 200);
    const auto [save, frames] = GENERATE_REF(table<Save, int>({{usual, 1}, {fullest_save(), 2}}));
    Console console(built_cartridge(), Core::balanced, encode(save));
    settle(console);
    console.run(60);
    CHECK(console.call("save_write").frames <= frames);
}

TEST_CASE("two ids with one key are an error", "[saves]") {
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
