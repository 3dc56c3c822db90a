#include "tests/engine/scenes/story/levels.hpp"

#include <catch2/catch.hpp>

#include "tests/engine/scenes/story/walk.hpp"
#include "xqref/banqi_player.hpp"
#include "xqref/search.hpp"

namespace xq::test {
namespace {

using host::Console;
namespace button = host::button;

constexpr int longest_wait = 3600;
constexpr int most_turns = 400;

bool is_over(const Console& console) {
    return console.word("match_result_stage") != 0;
}

// False if the game ends first.
bool await_turn(Console& console, const std::function<bool()>& asked) {
    REQUIRE(console.run_until([&] { return is_over(console) || asked(); }, longest_wait));
    return !is_over(console);
}

struct Grid {
    const char* cursor;
    int columns;
    int to_later_rows;
    int to_earlier_rows;
};

void choose_square(Console& console, const Grid& grid, int square) {
    for (int presses = 0; console.word(grid.cursor) != square; ++presses) {
        REQUIRE(presses < 40);
        const int cursor = console.word(grid.cursor);
        const int across = square % grid.columns - cursor % grid.columns;
        const int along = square / grid.columns - cursor / grid.columns;
        const int sideways = across < 0 ? button::left : button::right;
        const int onwards = along < 0 ? grid.to_earlier_rows : grid.to_later_rows;
        console.press(across != 0 ? sideways : onwards);
    }
    console.press(button::a);
}

bool xiangqi_asks(const Console& console) {
    return console.word("xiangqi_awaiting") == 1;
}

void make_xiangqi_move(Console& console, xqref::search::Player& player) {
    constexpr Grid board{"board_cursor", 9, button::up, button::down};
    constexpr int nodes = 60'000;
    const int plies = console.word("xiangqi_ply");
    xqref::Judge game;
    for (int ply = 0; ply < plies; ++ply) {
        game.play({static_cast<xqref::Square>(console.byte("xiangqi_history", 4 * ply)),
                   static_cast<xqref::Square>(console.byte("xiangqi_history", 4 * ply + 1))});
    }
    const xqref::Move move = player.choose(game, xqref::Level::hard, nodes).move;
    choose_square(console, board, move.from);
    choose_square(console, board, move.to);
    const auto made = [&] { return console.word("xiangqi_ply") != plies; };
    if (!console.run_until(made, 60)) {
        console.press(button::a);  // In spite of the warning about a repetition.
    }
    REQUIRE(console.run_until(made, 60));
}

void play_xiangqi(Console& console) {
    xqref::search::Player player(console.word("frame_count"));
    while (await_turn(console, [&] { return xiangqi_asks(console); })) {
        make_xiangqi_move(console, player);
    }
}

// What a person sees, with no variant rules.
xqref::banqi::Position banqi_on_screen(const Console& console) {
    xqref::banqi::Position position;
    for (int square = 0; square < xqref::banqi::square_count; ++square) {
        const int cell = console.byte("banqi_cells", square);
        position.cells.at(square) = cell;
        if (cell < xqref::piece_count) {
            --position.unseen.at(cell);
        }
    }
    for (int piece = 0; piece < xqref::piece_count; ++piece) {
        position.unseen.at(piece) -= console.word("banqi_resting", 2 * piece);
    }
    position.side = console.word("banqi_side") == 1 ? xqref::Side::black : xqref::Side::red;
    position.quiet_turns = console.word("banqi_quiet_turns");
    return position;
}

void play_banqi(Console& console) {
    constexpr Grid board{"banqi_cursor", xqref::banqi::column_count, button::down, button::up};
    xqref::Random random(1);
    const auto asked = [&] { return console.word("banqi_asking") != 0; };
    for (int turn = 0; await_turn(console, asked); ++turn) {
        REQUIRE(turn < most_turns);
        const auto action = xqref::banqi::choose(banqi_on_screen(console), xqref::Level::hard, random);
        if (action.from != action.to) {
            choose_square(console, board, action.from);
        }
        choose_square(console, board, action.to);
        REQUIRE(console.run_until([&] { return !asked(); }, 60));
    }
}

// The hint puts the cursor on the piece to discard, and A takes every offer.
void play_mahjong(Console& console) {
    const auto asks = [&](const char* question) {
        return console.word("mahjong_question") == console.symbol(question);
    };
    const auto asked = [&] {
        return asks("TEXT_MAHJONG_ASK_CHOOSE") || asks("TEXT_MAHJONG_ASK_DISCARD") || asks("TEXT_MAHJONG_ASK_WIN") ||
               asks("TEXT_MAHJONG_ASK_SELF_DRAWN");
    };
    for (int turn = 0; await_turn(console, asked); ++turn) {
        REQUIRE(turn < most_turns);
        if (asks("TEXT_MAHJONG_ASK_CHOOSE")) {
            console.press(button::x);
            REQUIRE(console.run_until([&] { return console.word("thinker_busy") == 0; }, longest_wait));
            settle(console);
        }
        console.press(button::a);
    }
}

}  // namespace

bool play_to_the_end(Console& console) {
    constexpr std::array games = {play_banqi, play_xiangqi, play_mahjong};
    games.at(console.word("match_playing") - 1)(console);
    return console.word("match_result") == 0;
}

void play_one_xiangqi_move(Console& console) {
    xqref::search::Player player;
    REQUIRE(await_turn(console, [&] { return xiangqi_asks(console); }));
    make_xiangqi_move(console, player);
    REQUIRE(await_turn(console, [&] { return xiangqi_asks(console); }));
}

void resign(Console& console) {
    REQUIRE(await_turn(console, [&] { return xiangqi_asks(console); }));
    tap(console, button::start);
    const auto chosen = [&] { return console.word("match_items", 2 + 2 * console.word("menu_cursor")); };
    for (int step = 0; chosen() != console.symbol("TEXT_XIANGQI_RESIGN"); ++step) {
        REQUIRE(step < console.word("match_items"));
        tap(console, button::down);
    }
    tap(console, button::a);
    tap(console, button::down);
    tap(console, button::a);
    REQUIRE(console.run_until([&] { return is_over(console); }, 120));
}

}  // namespace xq::test
