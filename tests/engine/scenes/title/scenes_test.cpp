// The built cartridge, played by pad.
#include <catch2/catch.hpp>
#include <random>
#include <set>

#include "pipeline/snes/verify/proof_reader.hpp"
#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {
namespace {

using host::Console;
namespace button = host::button;

std::string language_tag(const Console& console) {
    const int bank = console.symbol("languages") + console.word("text_language") * 0x20000;
    const std::string padded = console.read(bank + console.symbol("TEXT_BANK_TAG"), 16);
    return padded.substr(0, padded.find('\0'));
}

void press_and_settle(Console& console, int buttons) {
    console.press(buttons);
    settle(console);
}

// Goes right until the cursor is on the entry that opens this deck.
bool choose_deck_in_hall(Console& console, const std::string& deck) {
    const int size = console.symbol("HALL_ENTRY_SIZE");
    for (int step = 0; step < console.word("hall_entries"); ++step) {
        const int entry_end = 2 + size * (console.word("hall_cursor") + 1);
        if (console.word("hall_entries", entry_end - 2) == (console.symbol(deck) & 0xFFFF)) {
            return true;
        }
        press_and_settle(console, button::right);
    }
    return false;
}

}  // namespace

TEST_CASE("with noise in memory, the accuracy core starts on the same title as the quick one") {
    Console noisy(built_cartridge(), host::Core::accuracy);
    Console clean(built_cartridge(), host::Core::performance);
    settle(noisy);
    settle(clean);
    CHECK(noisy.frames_run() < 60);
    CHECK(language_tag(noisy) == "zh-Hant");
    for (Console* console : {&noisy, &clean}) {
        REQUIRE(console->run_until([&] { return console->word("frame_count") == 100; }, 100));
    }
    CHECK((noisy.screen() == clean.screen()));
    CHECK(std::set(noisy.screen().pixels.begin(), noisy.screen().pixels.end()).size() > 20);
}

TEST_CASE("right and left go round the languages, and each shows within three frames") {
    Console console(built_cartridge());
    settle(console);
    console.run(60);
    const int count = console.word("text_language_count");
    std::set<std::string> tags;
    std::set<std::vector<std::uint16_t>> names;
    for (int step = 0; step < count; ++step) {
        console.hold(button::right);
        console.run(1 + 3);
        const auto name = slot_pixels(console, "TITLE", "LANGUAGE_NAME");
        console.hold(0);
        settle(console);
        CHECK((name == slot_pixels(console, "TITLE", "LANGUAGE_NAME")));
        names.insert(name);
        tags.insert(language_tag(console));
        save_screenshot(console, "title-" + language_tag(console));
    }
    CHECK(std::ssize(names) == count);
    for (const char* tag : {"zh-Hant", "zh-Hans", "en", "ja", "ko", "vi"}) {
        CHECK(tags.contains(tag));
    }
    CHECK(console.word("text_language") == 0);
    press_and_settle(console, button::left);
    CHECK(console.word("text_language") == count - 1);
}

TEST_CASE("the hall describes each entry, and B goes back to the title") {
    Console console(built_cartridge());
    settle(console);
    const auto title = slot_pixels(console, "TITLE", "TITLE_NAME");
    go_to_hall(console);
    const int count = console.word("hall_entries");
    std::set<std::vector<std::uint16_t>> descriptions;
    for (int entry = 0; entry < count; ++entry) {
        CHECK(console.word("hall_cursor") == entry);
        REQUIRE(console.run_until([&] { return console.word("typewriter_state") == 0; }, 120));
        console.run(2);
        descriptions.insert(slot_pixels(console, "HALL", "HALL_DESCRIPTION"));
        press_and_settle(console, button::right);
    }
    CHECK(std::ssize(descriptions) == count);
    press_and_settle(console, button::down);
    CHECK(console.word("hall_cursor") == 2);
    press_and_settle(console, button::up);
    press_and_settle(console, button::up);
    CHECK(console.word("hall_cursor") == (count - 1) / 2 * 2);
    press_and_settle(console, button::b);
    CHECK((slot_pixels(console, "TITLE", "TITLE_NAME") == title));
}

TEST_CASE("A reads a deck to its end, and left turns back to the same pages") {
    const std::string deck = GENERATE("deck_rules_banqi", "deck_rules_xiangqi", "deck_rules_mahjong", "deck_credits");
    CAPTURE(deck);
    Console console(built_cartridge(), host::Core::performance);
    settle(console);
    press_and_settle(console, button::left);
    console.enter_scene("cards_show", {.a = console.symbol(deck)});
    settle(console);

    const auto place = [&] { return std::pair(console.word("card_index"), console.word("card_page")); };
    const auto body = [&] { return screen_pixels(console, 8, 8, 240, 156); };
    std::map<std::pair<int, int>, std::vector<std::uint16_t>> pages;
    std::set<std::vector<std::uint16_t>> different;
    while (pages.emplace(place(), body()).second) {
        different.insert(body());
        press_and_settle(console, button::right);
    }
    CHECK(place().first == console.word(deck) - 1);
    CHECK(different.size() == pages.size());

    auto earlier = pages.rbegin();
    for (int step = 0; step < 2; ++step) {
        press_and_settle(console, button::left);
        ++earlier;
        REQUIRE(place() == earlier->first);
        CHECK((body() == earlier->second));
    }
    for (int step = 0; step < 3; ++step) {
        press_and_settle(console, button::a);
    }
    CHECK_FALSE(different.contains(body()));
}

TEST_CASE("in a deck with more cards than dots, the lit dot never starts again") {
    Console console(built_cartridge(), host::Core::performance);
    settle(console);
    console.enter_scene("cards_show", {.a = console.symbol("deck_rules_xiangqi")});
    console.run(10);
    std::vector<std::vector<std::uint16_t>> rows;
    for (int card = 0; card < console.word("deck_rules_xiangqi"); card = console.word("card_index")) {
        settle(console);
        console.run(8);
        rows.push_back(screen_pixels(console, 106, 196, 120, 8));
        if (card + 1 == console.word("deck_rules_xiangqi")) {
            break;
        }
        console.press(button::right);
    }
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    CHECK(std::set(rows.begin(), rows.end()).size() == rows.size());
    CHECK(std::ssize(rows) < console.word("deck_rules_xiangqi"));
    CHECK(rows.size() > 1);
}

TEST_CASE("one card with a footer of its own comes before a first game, and Y shows them all") {
    Console console(built_cartridge(), host::Core::performance);
    settle(console);
    const auto footer = [&] {
        console.run(10);
        settle(console);
        return slot_pixels(console, "CARD", "CARD_HINT");
    };
    console.enter_scene("cards_show", {.a = console.symbol("deck_rules_banqi")});
    const auto back = footer();
    console.enter_scene("banqi_scene");
    CHECK((footer() != back));
    press_and_settle(console, button::right);
    CHECK(console.word("card_index") == 0);
    press_and_settle(console, button::a);
    press_and_settle(console, button::y);
    CHECK((footer() == back));
    press_and_settle(console, button::right);
    CHECK(console.word("card_index") == 1);
}

TEST_CASE("the next card is whole within a quarter of a second") {
    Console console(built_cartridge());
    settle(console);
    console.run(60);
    console.enter_scene("cards_show", {.a = console.symbol("deck_rules_xiangqi")});
    settle(console);
    for (int card = 1; card <= 3; ++card) {
        console.press(button::right);
        console.run(15 - 4);
        const auto early = screen_pixels(console, 8, 8, 240, 156);
        settle(console);
        CHECK((early == screen_pixels(console, 8, 8, 240, 156)));
    }
}

TEST_CASE("the hall opens the legend, and keeps its place when it closes") {
    Console console(built_cartridge(), host::Core::performance);
    go_to_hall(console);
    REQUIRE(choose_deck_in_hall(console, "deck_legend"));
    const int place = console.word("hall_cursor");
    const auto labels = slot_pixels(console, "HALL", "HALL_ITEM");
    press_and_settle(console, button::a);
    press_and_settle(console, button::right);
    CHECK(console.word("card_index") + console.word("card_page") == 1);
    press_and_settle(console, button::b);
    CHECK(console.word("menu_cursor") == place);
    CHECK((slot_pixels(console, "HALL", "HALL_ITEM") == labels));
}

TEST_CASE("a patched ROM starts in the proof viewer, which B leaves for a whole title") {
    Console plain(built_cartridge(), host::Core::performance);
    settle(plain);
    press_and_settle(plain, button::right);

    host::Cartridge patched = built_cartridge();
    constexpr int place = 2;
    patched.rom = rom_starting_at(patched, 2, place);
    Console console(patched, host::Core::performance);
    settle(console);
    CHECK(console.word("proof_shown") == 1);
    CHECK(console.word("proof_place") == place);
    CHECK(console.word("text_language") == 2);
    press_and_settle(console, button::l);
    press_and_settle(console, button::left);
    CHECK(console.word("proof_place") == place - 1);
    press_and_settle(console, button::b);
    CHECK((screen_pixels(console, 0, 0, 256, 150) == screen_pixels(plain, 0, 0, 256, 150)));
}

TEST_CASE("random buttons on both pads never crash or hang the frame task") {
    Console console(built_cartridge(), host::Core::performance);
    std::mt19937 random(1);
    for (int second = 0; second < (full_run() ? 300 : 15); ++second) {
        const int shown = console.word("frames_shown");
        for (int step = 0; step < 20; ++step) {
            const int first = button::r << random() % 12;
            console.hold(first | button::r << random() % 12, step % 2);
            console.run(3);
        }
        REQUIRE(console.word("frames_shown") != shown);
    }
}

}  // namespace xq::test
