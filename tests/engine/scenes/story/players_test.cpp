// Three players, a new one's first minute, and the title's demonstration, by pad.
#include <catch2/catch.hpp>
#include <iostream>

#include "tests/engine/scenes/story/walk.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {
namespace {

using host::Console;
using host::Core;
namespace button = host::button;

Save sibling(int player, const std::string& language) {
    Save save = after_chapters(player + 1);
    save.language = language;
    save.player = player;
    save.portrait = 6 - player;
    save.talk = player;
    save.games = decode_version_1(released_save()).games;
    return save;
}

Save with_boots(Save save, int boots) {
    save.boots = boots;
    return save;
}

void open_players(Console& console) {
    settle(console);
    tap(console, button::start);
}

void choose_player(Console& console, int player) {
    tap(console, button::right, (player + 3 - console.word("menu_cursor")) % 3);
    tap(console, button::a);
}

// A child who takes five seconds over each press of A or Start, and one over each step of the cursor. The console runs
// meanwhile for as long as it is typing, and the rest of that time is only counted.
class Child {
public:
    explicit Child(Console& console) : console_(console) { settle(console_); }

    void press(int buttons) {
        const int pause = buttons == button::a || buttons == button::start ? 5 * second : second;
        const long from = console_.frames_run();
        (void)console_.run_until(
            [&] { return console_.word("typewriter_state") != console_.symbol("TYPEWRITER_TYPING"); }, pause);
        thought_ += pause - (console_.frames_run() - from);
        tap(console_, buttons);
    }

    void press_a_until(const std::function<bool()>& done) {
        while (!console_.run_until(done, second / 2)) {
            REQUIRE(frames() < minute);
            press(button::a);
        }
    }

    [[nodiscard]] long frames() const { return console_.frames_run() + thought_; }

    static constexpr long minute = 3600;
    static constexpr int second = 60;

private:
    Console& console_;
    long thought_ = 0;
};

}  // namespace

TEST_CASE("a first start asks its questions once, and B goes back through them", "[players]") {
    Console console(built_cartridge(), Core::performance);
    settle(console);
    tap(console, button::start);
    tap(console, button::right, 3);
    tap(console, button::a);
    tap(console, button::b);
    tap(console, button::left);
    tap(console, button::a);
    const auto mat = [&](const std::string& name) {
        return screen_pixels(console, 16, console.symbol("FIGURE_WELCOME_" + name + "_Y"), 28, 28);
    };
    CHECK((mat("WRITING") != mat("PICTURES")));
    tap(console, button::down);
    tap(console, button::a);
    CHECK(console.word("speech_string") == console.symbol("TEXT_WELCOME_EXPERIENCE"));
    tap(console, button::b);
    CHECK(console.word("menu_cursor") == 1);
    tap(console, button::a);
    CHECK(stored(console).exists == 0);
    const int has_played = GENERATE(0, 1);
    answer(console, has_played);
    const Save expected{
        .language = "en", .pictures = 1, .boots = 1, .coach = 1 - has_played, .beginner = 1 - has_played};
    CHECK(stored(console) == expected);
    CHECK(console.word("setting_coach") == 1 - has_played);
    CHECK(chosen_in_hall(console, has_played == 0 ? "LESSONS" : "STORY"));

    console.power_cycle();
    go_to_hall(console);
    CHECK(stored(console) == with_boots(expected, 2));
}

TEST_CASE("a beginner makes a move within a minute, in the lessons and in each game", "[players]") {
    // A game first offers its lesson. The hall has the games in its left column.
    const auto [entry, learns] = GENERATE(table<std::string, bool>({
        {"LESSONS", true},
        {"SMALL_GAMES", true},
        {"XIANGQI", false},
        {"BANQI", false},
        {"BANQI", true},
        {"MAHJONG", false},
        {"MAHJONG", true},
        {"JIEQI", false},
    }));
    const bool is_game = entry != "LESSONS" && entry != "SMALL_GAMES";
    CAPTURE(entry, learns);
    Console console(built_cartridge(), Core::performance);
    Child child(console);
    child.press(button::start);
    child.press_a_until([&] { return console.word("player_exists") != 0; });
    REQUIRE(console.word("player_is_beginner") == 1);
    if (is_game) {
        child.press(button::left);
    }
    while (!chosen_in_hall(console, entry)) {
        REQUIRE(child.frames() < Child::minute);
        child.press(button::down);
    }
    const auto is_set = [&](const char* name) { return [&console, name] { return console.word(name) != 0; }; };
    if (learns) {
        child.press_a_until([&] { return console.word("class_waiting") == 2; });
    } else {
        child.press(button::a);
        child.press(button::down);
        child.press_a_until(is_set("match_playing"));
        CHECK(console.word("card_index") == 0);
    }
    if (entry == "BANQI") {
        const std::string hidden = console.bytes("banqi_cells", 32);
        child.press_a_until([&] { return console.bytes("banqi_cells", 32) != hidden; });
    } else if (entry == "MAHJONG") {
        console.run(learns ? 0 : 3 * Child::second);  // The deal.
        child.press_a_until(is_set(learns ? "mahjong_ending" : "mahjong_discard_count"));
    } else {
        if (console.word("board_held") != console.word("board_cursor")) {
            child.press(button::a);
        }
        child.press(button::up);
        child.press(button::a);
        REQUIRE(console.run_until(is_set("xiangqi_ply"), Child::second));
    }
    if (full_run()) {
        std::cout << entry << (learns ? ", learning" : "") << ": first move at frame " << child.frames() << "\n";
    }
    CHECK(child.frames() <= Child::minute);
}

TEST_CASE("a sibling who joins and plays changes nothing of the first player's", "[players]") {
    Console console(built_cartridge(), Core::performance, released_save());
    settle(console);
    const Save first = stored(console);
    tap(console, button::right);
    open_players(console);
    choose_player(console, 1);
    tap(console, button::b);
    CHECK(console.word("save_player") == 0);
    CHECK_FALSE(decode(battery(console), 1));

    choose_player(console, 1);
    tap(console, button::a, 3);
    CHECK(stored(console) ==
          Save{.language = "ja", .boots = first.boots, .coach = 1, .beginner = 1, .portrait = 4, .player = 1});
    CHECK(console.word("hall_waiting", 4) == 0);
    choose_in_hall(console, "XIANGQI");
    tap(console, button::a);
    answer(console, 1);  // No lesson.
    tap(console, button::a);
    REQUIRE(console.run_until([&] { return console.word("match_playing") != 0; }, 60));
    settle(console);
    CHECK(stored(console).games.size() == 1);
    CHECK(console.word("xiangqi_ply") == 0);
    CHECK(stored(console, 0) == first);

    console.power_cycle();
    open_players(console);
    CHECK(console.word("menu_cursor") == 1);
    choose_player(console, 0);
    CHECK(stored(console) == with_boots(first, first.boots + 1));
    CHECK(console.word("art_set") == 1);
    tap(console, button::a, 2);
    CHECK(console.word("xiangqi_ply") == 2);
}

TEST_CASE("the hall names the player, stars each unfinished game, and changes players", "[players]") {
    std::vector<Save> players = {sibling(0, "en"), sibling(2, "vi"), sibling(1, "en")};
    players[2].games.push_back(decode_version_1(released_save("release-1.0.0-story.srm")).games.at(0));
    players[2].games.push_back(decode_version_1(released_save("release-1.0.0-mahjong.srm")).games.at(0));
    Console console(built_cartridge(), Core::performance, encode_players(players));
    const auto starred = [&] {
        std::vector<int> entries;
        for (int entry = 0; entry < console.word("hall_entries"); ++entry) {
            if (console.word("hall_waiting", 2 * entry) != 0) {
                entries.push_back(console.word("hall_entries", 2 + entry * console.symbol("HALL_ENTRY_SIZE")));
            }
        }
        return entries;
    };
    const auto label = [&](const std::string& name) { return console.symbol("TEXT_HALL_" + name); };
    const auto players_label = [&] {
        const int width = console.symbol("BOX_HALL_ITEM_WIDTH");
        choose_in_hall(console, "PLAYER");
        return screen_pixels(console, console.word("menu_cursor") % 2 == 0 ? 42 : 158, 8, width, 150);
    };
    go_to_hall(console);
    CHECK(chosen_in_hall(console, "MAHJONG"));
    CHECK(starred() == std::vector{label("STORY"), label("XIANGQI"), label("MAHJONG")});
    const auto second = players_label();
    tap(console, button::a);
    tap(console, button::b);
    CHECK(stored(console) == with_boots(players[2], 1));
    tap(console, button::a);
    choose_player(console, 0);
    CHECK(starred() == std::vector{label("XIANGQI")});
    CHECK((players_label() != second));
    CHECK(stored(console, 2) == players[1]);
}

TEST_CASE("removing a player takes two answers, spares the others, and leaves no backup", "[players]") {
    const std::vector<Save> players = {sibling(0, "en"), sibling(2, "vi"), sibling(1, "ko")};
    Console console(built_cartridge(), Core::performance, encode_players(players));
    open_from_title(console, "SETTINGS");
    tap(console, button::up);
    tap(console, button::a, 5);
    answer(console, 2);
    answer(console, 0);
    CHECK(stored(console) == with_boots(players[2], 1));
    tap(console, button::a);
    answer(console, 2);
    answer(console, 1);
    tap(console, button::start);
    CHECK(stored(console, 0) == players[0]);
    CHECK(stored(console, 2) == players[1]);
    for (std::size_t bank = 0; bank < bank_count; ++bank) {
        const auto save = decode(battery(console).substr(bank * bank_size, bank_size), 1);
        CHECK((!save || save == Save{.language = "ko", .boots = 1, .portrait = 0, .exists = 0, .player = 1}));
    }
    open_players(console);
    CHECK(console.word("menu_cursor") == 0);
    choose_player(console, 1);
    CHECK(console.word("player_exists") == 0);
}

TEST_CASE("a player may wear any red piece but another's", "[players]") {
    Console console(built_cartridge(), Core::performance,
                    encode_players({sibling(0, "en"), sibling(1, "en"), sibling(2, "en")}));
    open_from_title(console, "SETTINGS");
    tap(console, button::up, 4);
    std::vector<int> worn;
    for (int turn = 0; turn < 5; ++turn) {
        tap(console, button::a);
        tap(console, button::right);
        tap(console, button::a);
        worn.push_back(stored(console).portrait);
    }
    CHECK(worn == std::vector{0, 1, 2, 3, 4});
    tap(console, button::a);
    tap(console, button::left);
    tap(console, button::b);
    CHECK(console.word("player_portrait") == 4);
}

TEST_CASE("left alone, the title plays a game to its mate and touches no save", "[players]") {
    constexpr int patience = 20 * 60;
    Console console(built_cartridge(), Core::performance, released_save());
    settle(console);
    const auto title = slot_pixels(console, "TITLE", "TITLE_NAME");
    const auto shows_title = [&] { return slot_pixels(console, "TITLE", "TITLE_NAME") == title; };
    const std::string sram = battery(console);
    console.set_word("title_idle_frames", full_run() ? 0 : patience - 60);
    console.run(full_run() ? patience - 30 : 30);
    CHECK(shows_title());
    REQUIRE(console.run_until([&] { return console.word("xiangqi_over") != 0; }, 2400));
    CHECK(console.word("xiangqi_ply") == 25);
    CHECK(console.word("xiangqi_reason") == 0);
    REQUIRE(console.run_until(shows_title, 600));

    // Each button, at another moment: under the banner, in a slide and between moves.
    int wait = 0;
    for (int buttons = button::r; buttons <= button::b; buttons <<= full_run() ? 1 : 11) {
        CAPTURE(buttons);
        console.set_word("title_idle_frames", patience);
        console.run(60 + wait % 300);
        wait += 167;
        REQUIRE_FALSE(shows_title());
        console.press(buttons, buttons == button::r ? 1 : 0);
        settle(console);
        REQUIRE(shows_title());
    }
    CHECK((battery(console) == sram));
    go_to_hall(console);
    tap(console, button::a, 2);
    CHECK(console.word("xiangqi_history") == 0x1613);
}

}  // namespace xq::test
