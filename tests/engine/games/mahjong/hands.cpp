#include <set>

#include "tests/engine/games/mahjong/table.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/match/ladder.hpp"

namespace xq::test::mahjong_screen {
namespace {

enum Outcome : std::uint8_t { won, lost, drawn };

/// By how the hand ended, and whether the person won it.
Wish ends(Ending ending, bool person_wins) {
    return [=](const Game& game) {
        const auto& result = game.result();
        return result && result->ending == ending && (result->win && result->win->seat == 0) == person_wins;
    };
}

Wish won_with_pair(const std::function<bool(const Win&)>& is_wanted) {
    return [=](const Game& game) {
        const auto& result = game.result();
        return result && result->win && is_wanted(*result->win);
    };
}

Wish asked_in(Phase phase) {
    return [=](const Game& game) { return game.phase() == phase; };
}

bool may_win_self_drawn(const Game& game) {
    return game.phase() == Phase::discard && game.view().can_win;
}

bool has_two_discards_to_see(const Game& game) {
    return game.phase() == Phase::discard && !game.view().can_win && game.discards().size() >= 2;
}

void choose_from_pause(Table& table, int steps_up) {
    table.tap(button::start);
    REQUIRE(table.console().word("match_paused") != 0);
    for (int step = 0; step < steps_up; ++step) {
        table.tap(button::up);
    }
    table.console().press(button::a);
}

/// Saves a screenshot once the banner has been typed.
void photograph(Table& table, const std::string& name) {
    table.await(
        [&] { return table.console().word("typewriter_state") != table.console().symbol("TYPEWRITER_TYPING"); });
    table.console().run(2);
    save_screenshot(table.console(), "mahjong-" + name);
}

struct Finale {
    std::string name;
    Setup setup;
    Wish wish;
};

std::vector<Finale> finales() {
    return {
        {"on-discard", {1, 0, 1}, ends(Ending::on_discard, true)},
        {"empty-wall", {2, claims, 0}, ends(Ending::empty_wall, false)},
        {"five-soldiers", {1, five_soldiers, 0}, won_with_pair([](Win win) {
             return win.pair[0] == sets.at(win.set)[0];
         })},
        {"self-drawn", {0, 0, 0}, ends(Ending::self_drawn, true)},
        {"rival-self-drawn", {2, claims, 1}, ends(Ending::self_drawn, false)},
        {"rival-on-discard", {0, 0, 0}, ends(Ending::on_discard, false)},
        {"mixed-generals", {2, mixed_generals, 0}, won_with_pair([](Win win) { return win.pair[0] != win.pair[1]; })},
    };
}

void check_outcome(Table& table) {
    const auto& result = table.game().result();
    const std::optional<Win> win = result ? result->win : std::nullopt;
    const Outcome decided = win && win->seat == 0 ? won : lost;
    CHECK(table.console().word("match_result") == (win ? decided : drawn));
}

// A win leads by way of the ladder.
void play_again(Table& table, int level) {
    skip_to_result(table.console());
    table.tap(button::a);
    if (table.console().word("match_result") == 0) {
        await_ladder(table.console());
        CHECK(table.console().word("ladder_cursor") == level + 1);
        table.console().run(60);
        photograph(table, "ladder");
        pick_rung(table.console(), level);
    }
    table.await_deal();
}

}  // namespace

TEST_CASE("a hand of mahjong is played by pad to each kind of ending, as the library plays it") {
    int language = 0;
    for (const Finale& finale : finales()) {
        INFO(finale.name);
        Table table(finale.setup, language++ % 6);
        table.stack_deal(seed_where(finale.setup, finale.wish));
        table.play_to_end();
        CHECK(finale.wish(table.game()));
        CHECK(table.missed_frames() == 0);
        check_outcome(table);
        photograph(table, finale.name);
    }
}

TEST_CASE("playing mahjong again deals a new hand") {
    const Setup setup{1, claims | mixed_generals | five_soldiers, 0};
    Table table(setup);
    std::set<std::string> deals = {table.console().bytes("mahjong_shuffle", xqref::tabletop::box_size)};
    const std::uint32_t hands = full_run() ? 24 : 3;
    for (std::uint32_t hand = 0; hand < hands; ++hand) {
        table.stack_deal(hand == 0 ? seed_where(setup, ends(Ending::self_drawn, true)) : hand);
        table.play_to_end();
        CHECK(table.missed_frames() == 0);
        check_outcome(table);
        play_again(table, setup.level);
        deals.insert(table.console().bytes("mahjong_shuffle", xqref::tabletop::box_size));
    }
    CHECK(deals.size() == hands + 1);
}

TEST_CASE("a claimed set stays together, and a piece that is picked up can be put back") {
    const Setup setup{0, claims, 1};
    const int language = full_run() ? GENERATE(range(0, 6)) : 0;
    const std::string suffix = "-" + std::to_string(language);
    Table table(setup, language);
    table.stack_deal(seed_where(setup, asked_in(Phase::claim)));
    table.play_until(asked_in(Phase::claim));
    photograph(table, "claim" + suffix);
    table.answer({Verb::claim, 0});
    const std::vector<int> rack = table.faces(0, spot::rack_size);

    table.point_at(1);
    table.tap(button::a);
    CHECK(table.asks("CHOOSE"));
    CHECK(table.console().word("mahjong_refusal_frames") > 0);
    photograph(table, "refused" + suffix);

    table.point_at(3);
    table.tap(button::a);
    CHECK(table.console().word("mahjong_carried") == rack[3]);
    photograph(table, "picked-up" + suffix);
    table.tap(button::b);
    table.catch_up();
    CHECK(table.faces(0, spot::rack_size) == rack);
    table.answer(table.twin().best());
}

TEST_CASE("a self-drawn win that was turned down is offered again with B") {
    Table table({});
    table.stack_deal(seed_where({}, may_win_self_drawn));
    table.play_until(may_win_self_drawn);
    photograph(table, "offer-self-drawn");
    table.tap(button::b);
    CHECK(table.asks("CHOOSE"));
    table.tap(button::b);
    CHECK(table.asks("SELF_DRAWN"));
}

TEST_CASE("a win on a discard may be passed up") {
    const Setup setup{0, 0, 1};
    Table table(setup);
    table.stack_deal(seed_where(setup, asked_in(Phase::offer)));
    table.play_until(asked_in(Phase::offer));
    photograph(table, "offer-win");
    table.answer({Verb::pass, 0});
    CHECK(table.console().word("mahjong_winner") != 0);
}

TEST_CASE("the mahjong cursor shows its move in the frame after the pad is read, and a hint moves it") {
    Table table({});
    host::Console& console = table.console();
    table.stack_deal(seed_where({}, [](const Game& game) { return game.discards().empty() && !game.view().can_win; }));
    for (int index = 0; index < hand_size; ++index) {
        // The top left of the disc's square, where only the cursor's corner changes.
        const auto corner = [&] { return screen_pixels(console, 16 + 28 * index + 3, 155, 2, 2); };
        const auto bare = corner();
        console.hold(button::right);
        table.await([&] { return console.word("pad_held") != 0; });  // The emulator may read the pad a frame late.
        console.run();
        CHECK(corner() != bare);
        console.hold(0);
        console.run(2);
    }

    Twin advisor = table.twin();
    std::set<int> good;
    for (int attempt = 0; attempt < 40; ++attempt) {
        good.insert(advisor.best().piece);
    }
    while (good.contains(table.faces(table.cursor(), 1).at(0))) {
        table.tap(button::left);
    }
    table.tap(button::x);
    table.await([&] { return console.word("thinker_busy") == 0; });
    photograph(table, "hint");
    CHECK(good.contains(table.faces(table.cursor(), 1).at(0)));
}

TEST_CASE("a hint in mahjong stars a piece, which says why it can go") {
    const auto reason_for = [](Hand hand, xqref::Piece piece) -> std::string {
        --hand.held.at(piece);
        const auto& set =
            *std::ranges::find_if(sets, [&](const auto& one) { return std::ranges::count(one, piece) > 0; });
        const bool has_partner =
            std::ranges::any_of(set, [&](xqref::Piece member) { return hand.held.at(member) > 0; });
        return waits(hand, {}) != 0 ? "READY" : has_partner ? "DISCARD" : "ALONE";
    };
    const std::string wanted = GENERATE("READY", "ALONE");
    Table table({});
    host::Console& console = table.console();
    table.stack_deal(seed_where({}, [&](const Game& game) {
        xqref::Random random(1);
        return game.discards().empty() && !game.view().can_win &&
               reason_for(game.hand(0), choose(game.view(), xqref::Level::hard, random).piece) == wanted;
    }));
    const int lag = console.word("lag_frames");
    table.tap(button::x);
    table.await([&] { return console.word("mahjong_starred") != nothing; });
    console.run(10);
    const auto piece = static_cast<xqref::Piece>(table.faces(table.cursor(), 1).at(0));
    CHECK(table.shows("speech_string", "HINT_" + reason_for(table.game().hand(0), piece)));
    CHECK(console.word("mahjong_starred") == 2 * table.cursor());
    photograph(table, "hint-" + wanted);
    table.tap(button::a);
    table.tap(button::a);
    table.await([&] { return console.word("mahjong_discard_count") != 0; });
    CHECK(console.word("mahjong_starred") == nothing);
    CHECK(console.word("lag_frames") == lag);
}

TEST_CASE("an opponent from the ladder keeps its name at the mahjong table") {
    Table table({});
    host::Console& console = table.console();
    const auto plate = [&] { return slot_pixels(console, "MAHJONG", "MAHJONG_NAME"); };
    table.await([&] { return console.word("mahjong_question") != nothing; });
    console.run(10);
    const auto named = plate();
    const auto plate_after_pause = [&] {
        table.tap(button::start);
        table.tap(button::b);
        console.run(10);
        return plate();
    };
    CHECK((plate_after_pause() == named));
    console.set_word("match_rung", 0);
    CHECK((plate_after_pause() != named));
}

TEST_CASE("a hand of mahjong that was left goes on where it stood") {
    const Setup setup{2, claims, 1};
    Table table(setup);
    host::Console& console = table.console();
    table.stack_deal(seed_where(setup, has_two_discards_to_see));
    table.play_until(has_two_discards_to_see);
    const std::vector<int> before = table.faces(0, spot::winning);
    choose_from_pause(table, 1);
    table.await_new_screen();

    // Another game would leave its own variables here.
    constexpr int overlay = 0x1000, overlay_size = 0x1000;
    console.write(overlay, std::string(overlay_size, '\x55'));
    console.enter_scene("mahjong_scene");
    table.await_new_screen();
    console.press(button::a);
    table.await_new_screen();
    table.catch_up();
    CHECK(table.faces(0, spot::winning) == before);
    table.answer(table.twin().best());
}

TEST_CASE("random buttons never leave the mahjong table at odds with the rules") {
    Table table({1, claims | mixed_generals | five_soldiers, 0});
    host::Console& console = table.console();
    constexpr std::array buttons = {button::a,    button::a,     button::a,  button::b,    button::x,
                                    button::left, button::right, button::up, button::down, button::start};
    xqref::Random random(1);
    const int presses = full_run() ? 3000 : 150;
    int checks = 0;
    for (int press = 0; press < presses; ++press) {
        if (console.word("match_playing") == 0) {
            console.enter_scene("mahjong_scene");
            table.await_new_screen();
            table.tap(button::a);
            table.await_new_screen();
            table.tap(button::a);
        }
        console.press(buttons.at(random.below(buttons.size())));
        if (console.word("match_playing") != 0 && table.asks("CHOOSE")) {
            const auto shown = table.faces(0, spot::winning).size();
            REQUIRE(shown + console.word("mahjong_wall_left") == xqref::tabletop::box_size);
            ++checks;
        }
    }
    CHECK(checks > 0);
}

}  // namespace xq::test::mahjong_screen
