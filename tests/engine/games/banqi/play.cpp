#include <catch2/catch.hpp>
#include <functional>
#include <set>

#include "tests/engine/games/banqi/sitting.hpp"
#include "tests/support/environment.hpp"

namespace xq::test::banqi_screen {
namespace {

using namespace xqref::banqi;
using xqref::Level;
namespace button = host::button;

constexpr Setup one_pad{.people = People::one_pad, .options = both_options};
constexpr int drawn = 2;
constexpr int result_menu = 2;

/// The first action on an empty or face-up square that a piece of the side to move is refused for this reason.
std::optional<Action> refused_for(const Position& position, RefusalCode code) {
    for (Square from = 0; from < square_count; ++from) {
        for (Square to = 0; to < square_count; ++to) {
            const auto refusal = position.check({from, to});
            const bool own = position.cells[to] < empty && xqref::side_of(position.cells[to]) == position.side;
            const bool reaches = position.cells[to] != face_down || code == RefusalCode::target_face_down;
            if (refusal && refusal->code == code && reaches && !own) {
                return Action{from, to};
            }
        }
    }
    return std::nullopt;
}

/// An action that ends the game so.
std::optional<Action> ending_in(const Position& position, Ending ending) {
    for (const Action action : position.legal()) {
        if (action.from == action.to) {
            continue;
        }
        Position next = position;
        next.apply(action);
        if (next.result() && next.result()->ending == ending) {
            return action;
        }
    }
    return std::nullopt;
}

bool is_told(const host::Console& console, const std::string& string) {
    return console.word("speech_open") != 0 && console.word("speech_string") == console.symbol("TEXT_BANQI_" + string);
}

void check_result(host::Console& console, const Sitting& sitting, int starter) {
    REQUIRE(console.run_until([&] { return console.word("match_result_stage") != 0; }, 60));
    const auto winner = sitting.position().result().value().winner;
    CHECK(console.word("match_result") == (winner ? *winner ^ starter : drawn));
}

void play_whole_game(const Setup& setup) {
    host::Console console(built_cartridge());
    warm_up(console);
    Sitting sitting(console, setup);
    const int lag = console.word("lag_frames");
    for (xqref::Random random(1); !sitting.position().result();) {
        sitting.play(choose(sitting.position(), Level::hard, random));
    }
    CHECK(console.word("lag_frames") == lag);
    CHECK(sitting.slowest_answer() <= 60);
    check_result(console, sitting, setup.starter);

    REQUIRE(console.run_until([&] { return console.word("match_result_stage") == result_menu; }, 900));
    console.run(10);
    photograph(console, "banqi-result");
    const std::string deal = console.bytes("banqi_shuffle", square_count);
    console.press(button::a);
    sitting.follow_new_deal();
    CHECK(console.bytes("banqi_shuffle", square_count) != deal);
}

}  // namespace

TEST_CASE("a whole game of banqi against the computer is played by pad, and then another begins", "[emulator]") {
    play_whole_game({.level = Level::easy, .starter = 0, .options = both_options});
    if (full_run()) {
        play_whole_game({.level = Level::normal, .starter = 0, .options = {}});
        play_whole_game({.level = Level::hard, .starter = 0, .options = both_options});
        play_whole_game({.people = People::one_pad, .starter = 0, .options = {}});
        play_whole_game({.people = People::two_pads, .starter = 1, .options = both_options});
    }
}

TEST_CASE("no language's guidance or talk makes a frame of banqi late", "[emulator]") {
    const int language = GENERATE(range(0, 6));
    host::Console console(built_cartridge());
    warm_up(console, language);
    Sitting sitting(console, {.level = Level::hard, .options = both_options});
    const int lag = console.word("lag_frames");
    xqref::Random random(1);
    for (int turn = 0; turn < 4; ++turn) {
        console.run(turn % 2 == 0 ? 0 : 200);
        photograph(console, "banqi-language-" + std::to_string(language) + "-" + std::to_string(turn));
        sitting.play(choose(sitting.position(), Level::hard, random));
    }
    CHECK(console.word("lag_frames") == lag);
}

TEST_CASE("the ladder of ranks shows all fourteen pieces", "[emulator]") {
    host::Console console(built_cartridge());
    const Sitting sitting(console, one_pad);
    std::set<std::vector<std::uint16_t>> discs;
    for (int piece = 0; piece < xqref::piece_count; ++piece) {
        discs.insert(screen_pixels(console, console.symbol("FIGURE_BANQI_LADDER_X") + 4 + piece % 7 * 28,
                                   console.symbol("FIGURE_BANQI_LADDER_Y") + 4 + piece / 7 * 16, 8, 8));
    }
    CHECK(std::ssize(discs) == xqref::piece_count);
}

TEST_CASE("with two pads, only that of the player to move is obeyed", "[emulator]") {
    host::Console console(built_cartridge());
    Sitting sitting(console, {.people = People::two_pads, .starter = 1, .options = {}});
    for (Square square = 0; square < 3; ++square) {
        const int cursor = console.word("banqi_cursor");
        console.press(button::down, 1 - sitting.pad());
        console.press(button::a, 1 - sitting.pad());
        CHECK(console.word("banqi_cursor") == cursor);
        sitting.compare();
        sitting.play({square, square});
    }
}

TEST_CASE("banqi's cursor shows its step within two frames while the computer thinks", "[emulator]") {
    host::Console console(built_cartridge());
    Sitting sitting(console, {.level = Level::hard, .options = both_options}, story_until([](const Position& now) {
                        return now.seat == 0 && now.chain == no_square && now.legal().size() > 28 &&
                               now.cells[0] == face_down && now.cells[16] == face_down && now.cells[24] == face_down &&
                               std::ranges::count(now.cells, face_down) < 24;
                    }));
    sitting.choose(0);
    console.press(button::down);
    REQUIRE(console.word("thinker_busy") != 0);
    const auto third_row = [&] { return screen_pixels(console, 16, 112, 8, 20); };
    const auto before = third_row();
    console.hold(button::down);
    console.run(3);
    CHECK(third_row() != before);
    console.hold(0);
    sitting.follow({0, 0});
}

TEST_CASE("a refused banqi move changes nothing, is explained, and marks what is in the way", "[emulator]") {
    const auto told = GENERATE(table<RefusalCode, std::string>({
        {RefusalCode::not_straight, "NOT_STRAIGHT"},
        {RefusalCode::target_face_down, "FACE_DOWN"},
        {RefusalCode::too_far, "TOO_FAR"},
        {RefusalCode::path_blocked, "PATH_BLOCKED"},
        {RefusalCode::outranked, "OUTRANKED"},
        {RefusalCode::general_spares_soldier, "SPARES_SOLDIER"},
        {RefusalCode::cannon_needs_one_screen, "NEEDS_SCREEN"},
        {RefusalCode::chain_must_take, "CHAIN_MUST_TAKE"},
    }));
    const RefusalCode code = std::get<0>(told);
    INFO(name_of(code));
    host::Console console(built_cartridge());
    Sitting sitting(console, one_pad,
                    story_until([&](const Position& now) { return refused_for(now, code).has_value(); }));
    const Action action = refused_for(sitting.position(), code).value();
    const Square blocker = sitting.position().check(action).value().blocker;
    if (sitting.position().chain == no_square) {
        sitting.choose(action.from);
    }
    sitting.choose(action.to);
    photograph(console, "banqi-" + std::string(name_of(code)));
    CHECK(is_told(console, std::get<1>(told)));
    CHECK(console.word("banqi_blocker_frames") != 0);
    CHECK(console.word("banqi_blocker") == (blocker == no_square ? action.to : blocker));
    CHECK(console.word("banqi_lifted") == action.from);
    sitting.compare();
}

TEST_CASE("the other side's piece and an empty square cannot be picked up", "[emulator]") {
    host::Console console(built_cartridge());
    Sitting sitting(console, one_pad,
                    story_until([](const Position& now) { return now.chain == no_square && now.quiet_turns == 2; }));
    const auto& cells = sitting.position().cells;
    const auto is_theirs = [&](Cell cell) { return cell < empty && xqref::side_of(cell) != sitting.position().side; };
    sitting.choose(static_cast<Square>(std::ranges::find_if(cells, is_theirs) - cells.begin()));
    CHECK(is_told(console, "NOT_YOURS"));
    sitting.choose(static_cast<Square>(std::ranges::find(cells, empty) - cells.begin()));
    CHECK(is_told(console, "NO_PIECE"));
    CHECK(console.word("banqi_lifted") == no_square);
}

TEST_CASE("a warning comes twenty turns before a draw", "[emulator]") {
    host::Console console(built_cartridge());
    const auto only_steps = [](const Position& now) {
        return now.quiet_turns == quiet_turn_limit - 21 && now.cells[now.legal().back().to] == empty;
    };
    Sitting sitting(console, one_pad, story_until(only_steps));
    sitting.play(sitting.position().legal().back());
    console.run(4);
    photograph(console, "banqi-draw-warning");
    CHECK(is_told(console, "DRAW_WARNING"));
}

TEST_CASE("a banqi piece is picked up with a ring for each move, stays so over the rules, and is put back",
          "[emulator]") {
    host::Console console(built_cartridge());
    const auto moves_of_first = [](const Position& now) {
        const auto legal = now.legal();
        return std::ranges::count(legal, legal.front().from, &Action::from);
    };
    Sitting sitting(console, one_pad, story_until([&](const Position& now) {
                        return now.chain == no_square && moves_of_first(now) > 3;
                    }));
    const Square from = sitting.position().legal().front().from;
    const auto board = [&] { return screen_pixels(console, 16 + from % 8 * 28 + 6, 48 + from / 8 * 28 + 6, 16, 16); };
    const auto at_rest = board();
    sitting.choose(from);
    console.run(4);
    CHECK(console.word("banqi_target_count") == moves_of_first(sitting.position()));
    CHECK(board() != at_rest);

    for (const int press : {button::start, button::down, button::down, button::a, button::b}) {
        console.press(press);
        console.run(press == button::down ? 0 : 20);
        settle(console);
    }
    photograph(console, "banqi-in-hand");
    REQUIRE(console.word("match_paused") == 0);
    CHECK(console.word("banqi_lifted") == from);
    console.press(button::b);
    console.run(4);
    CHECK(console.word("banqi_target_count") == 0);
    CHECK(board() == at_rest);
    sitting.compare();
}

TEST_CASE("a resumed chain of captures goes on with A, and stops with B", "[emulator]") {
    host::Console console(built_cartridge());
    Sitting sitting(console, one_pad, story_until([](const Position& now) { return now.chain != no_square; }));
    photograph(console, "banqi-chain");
    const int seat = sitting.seat();
    if (GENERATE(false, true)) {
        sitting.play(sitting.position().legal().front());
    } else {
        sitting.play(stop_chain);
        CHECK(console.word("match_seat") != seat);
    }
}

TEST_CASE("dark takes are made by pad, and one that fails is explained", "[emulator]") {
    host::Console console(built_cartridge());
    warm_up(console);
    const Setup setup{.people = People::one_pad, .options = {.chain_captures = true, .dark_captures = true}};
    const auto dark_take = [](const Position& now) -> std::optional<Action> {
        const std::vector<Action> legal = now.legal();
        const auto found = std::ranges::find_if(
            legal, [&](Action action) { return action.from != action.to && now.cells[action.to] == face_down; });
        return found == legal.end() ? std::nullopt : std::optional(*found);
    };
    const auto has_one = [&](const Position& now) { return dark_take(now).has_value(); };
    Sitting sitting(console, setup, story_until(has_one, Level::easy, setup.options));
    const int lag = console.word("lag_frames");
    std::set<std::string> seen;
    while (seen.size() < 3) {
        const Position before = sitting.position();
        REQUIRE_FALSE(before.result());
        const std::optional<Action> take = dark_take(before);
        sitting.play(take.value_or(before.legal().back()));
        if (take && sitting.position().cells[take->from] == empty) {
            seen.insert("taken");
        } else if (take) {
            const bool is_friend = xqref::side_of(sitting.position().cells[take->to]) == before.side;
            const std::string words = is_friend ? "DARK_FRIEND" : "DARK_TOO_STRONG";
            CHECK(is_told(console, words));
            photograph(console, "banqi-" + words);
            seen.insert(words);
        }
    }
    CHECK(console.word("lag_frames") == lag);
}

TEST_CASE("A carries out a hint, which is the hard computer's choice", "[emulator]") {
    host::Console console(built_cartridge());
    const int hidden = GENERATE(32, 12, 0);
    const Story story =
        story_until([&](const Position& now) { return std::ranges::count(now.cells, face_down) == hidden; });
    Sitting sitting(console, one_pad, story);
    xqref::Random random(xqref::tabletop::players_seed(story.seed));
    console.press(button::x);
    REQUIRE(console.run_until([&] { return console.word("banqi_hinted") != no_square; }, 90));
    photograph(console, "banqi-hint-" + std::to_string(hidden));
    console.press(button::a);
    sitting.follow(choose(sitting.position(), Level::hard, random));
}

TEST_CASE("each way that banqi ends leads to its result", "[emulator]") {
    const Ending ending = GENERATE(Ending::all_taken, Ending::no_move, Ending::quiet_turns);
    host::Console console(built_cartridge());
    Sitting sitting(console, {.people = People::two_pads, .starter = 1, .options = both_options},
                    story_until([&](const Position& now) { return ending_in(now, ending).has_value(); }));
    const std::string name = "banqi-ending-" + std::to_string(static_cast<int>(ending));
    photograph(console, name + "-near");
    sitting.play(ending_in(sitting.position(), ending).value());
    check_result(console, sitting, 1);
    photograph(console, name);
}

TEST_CASE("a game of banqi that was left is offered again, as it stood", "[emulator]") {
    host::Console console(built_cartridge());
    Sitting sitting(console, {.level = Level::normal, .starter = 1, .options = {}});
    for (xqref::Random random(2); std::ranges::count(sitting.position().cells, face_down) > 28;) {
        sitting.play(choose(sitting.position(), Level::normal, random));
    }
    for (const int press : {button::start, button::up, button::a}) {
        console.press(press);
        console.run(20);
    }
    console.call("banqi_new_game");
    console.enter_scene("banqi_scene");
    console.run(20);
    settle(console);
    console.press(button::a);
    console.run(20);
    settle(console);
    sitting.compare();
    sitting.play(sitting.position().legal().back());
}

}  // namespace xq::test::banqi_screen
