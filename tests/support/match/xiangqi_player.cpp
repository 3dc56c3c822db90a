#include "tests/support/match/xiangqi_player.hpp"

#include <algorithm>
#include <stdexcept>

#include "tests/support/match/ladder.hpp"

namespace xq::test {
namespace {

constexpr int record_header_size = 6;
constexpr int recorded_ply_size = 4;
constexpr int patience_frames = 900;

std::string as_words(std::initializer_list<int> words) {
    std::string bytes;
    for (const int word : words) {
        bytes += {static_cast<char>(word), static_cast<char>(word >> 8)};
    }
    return bytes;
}

xqref::Board as_board(const std::string& bytes) {
    xqref::Board board{};
    std::copy(bytes.begin(), bytes.end(), board.begin());
    return board;
}

}  // namespace

xqref::Square square_at(std::string_view iccs) {
    return xqref::make_square(iccs.at(0) - 'a', iccs.at(1) - '0');
}

xqref::Move move_at(std::string_view iccs) {
    return {square_at(iccs), square_at(iccs.substr(2))};
}

xqref::Board board_in(const host::Console& console) {
    return as_board(console.bytes("xiangqi_board", xqref::square_count));
}

xqref::Judge recorded_game(const host::Console& console) {
    const std::string start = console.read(console.symbol("xiangqi_record") + record_header_size, xqref::square_count);
    constexpr int cover = 0x10;
    const xqref::Board bytes = as_board(start);
    xqref::Field field{bytes, static_cast<xqref::Variant>(console.byte("xiangqi_record", 3))};
    for (xqref::Square square = 0; square < xqref::square_count; ++square) {
        field[square] %= cover;
        field.covered[square] = bytes[square] >= cover;
    }
    xqref::Judge game(xqref::Position(field, static_cast<xqref::Side>(console.byte("xiangqi_record", 2))));
    for (int ply = 0; ply < console.word("xiangqi_record", 4); ++ply) {
        const int move = console.word("xiangqi_history", ply * recorded_ply_size);
        const auto from = static_cast<xqref::Square>(move);
        game.play({from, static_cast<xqref::Square>(move >> 8)}, static_cast<xqref::Kind>(bytes.at(from) / cover));
    }
    return game;
}

bool banner_hides(const host::Console& console, int square) {
    constexpr int face = 6;  // From a disc's centre.
    const int row =
        (console.word("board_near_side") == 0 ? xqref::square_count - 1 - square : square) / xqref::file_count;
    const auto has_popup_at = [&](int y) { return console.word("popup_map", y / 8 * 64 + 20) != 0; };
    return console.word("speech_open") != 0 &&
           (has_popup_at(22 + 20 * row - face) || has_popup_at(22 + 20 * row + face - 1));
}

void XiangqiPlayer::wait(const std::function<bool()>& condition, const std::string& what) {
    if (!console_.run_until(condition, patience_frames)) {
        throw std::runtime_error("waited in vain for " + what);
    }
}

void XiangqiPlayer::enter() {
    settle(console_);
    const bool rules_seen = console_.word("match_records", console_.symbol("GAME_RECORD_SIZE")) != 0;
    console_.enter_scene("xiangqi_scene");
    wait([&] { return console_.word("screen_brightness") == 0; }, "the game's first screen");
    settle(console_);
    if (!rules_seen) {
        console_.press(host::button::b);
        wait([&] { return console_.word("screen_brightness") == 0; }, "the rules to close");
        settle(console_);
    }
}

void XiangqiPlayer::start(const TableSetup& setup) {
    const auto choose_row = [&](int steps) {
        for (int step = 0; step < steps; ++step) {
            console_.press(host::button::right);
            settle(console_);
        }
        console_.press(host::button::down);
    };
    choose_row(static_cast<int>(setup.people));
    const bool climbs = setup.people == People::one && has_ladder(console_);
    if (setup.people == People::one && !climbs) {
        choose_row(static_cast<int>(setup.level));
    }
    choose_row(setup.other_starts ? 1 : 0);
    console_.press(host::button::a);
    if (climbs) {
        pick_opponent(console_, setup.level);
    }
    wait([&] { return console_.word("match_playing") != 0; }, "the game to start");
    wait_for_turn();
}

void XiangqiPlayer::resume_at(std::string_view fen, const TableSetup& setup) {
    constexpr int xiangqi = 1;
    const int kept_header_size = console_.symbol("KEPT_HEADER_SIZE");
    const xqref::Position position = xqref::Position::from_fen(fen);
    const std::string record = as_words({1, static_cast<int>(position.turn()), 0}) +
                               std::string(position.board().begin(), position.board().end());
    std::string header = as_words({kept_header_size + static_cast<int>(record.size()), xiangqi}) +
                         as_words({static_cast<int>(setup.people), static_cast<int>(setup.level), 0, 0, 0}) +
                         as_words({6, 13, 2, 5, 0, 0});
    header.resize(kept_header_size);
    settle(console_);
    console_.set_bytes("match_kept", header + record);
    enter();
    choose("TEXT_MATCH_GO_ON");
    wait_for_turn();
}

void XiangqiPlayer::wait_for_turn() {
    wait([&] { return ended() || awaiting() == Awaiting::person; }, "a person's turn");
    settle(console_);
}

void XiangqiPlayer::point_at(xqref::Square square, int pad) {
    const int forward = console_.word("board_near_side") == 0 ? 1 : -1;
    for (int presses = 0; presses < xqref::rank_count * 2; ++presses) {
        const auto cursor = static_cast<xqref::Square>(console_.word("board_cursor"));
        if (cursor == square) {
            return;
        }
        const int right = (xqref::file_of(square) - xqref::file_of(cursor)) * forward;
        const int up = (xqref::rank_of(square) - xqref::rank_of(cursor)) * forward;
        console_.press((right > 0 ? host::button::right : 0) | (right < 0 ? host::button::left : 0) |
                           (up > 0 ? host::button::up : 0) | (up < 0 ? host::button::down : 0),
                       pad);
    }
    throw std::runtime_error("the cursor does not reach its square");
}

void XiangqiPlayer::press_on(xqref::Square square, int pad) {
    point_at(square, pad);
    console_.press(host::button::a, pad);
}

void XiangqiPlayer::try_move(xqref::Move move, int pad) {
    press_on(move.from, pad);
    press_on(move.to, pad);
    wait([&] { return console_.word("board_sliding") != 0 || awaiting() == Awaiting::person; }, "an answer");
    settle(console_);
}

void XiangqiPlayer::play(xqref::Move move, int pad) {
    try_move(move, pad);
    if (console_.word("board_held") == move.from) {
        console_.press(host::button::a, pad);
    }
    wait([&] { return console_.word("board_held") != move.from; }, "the move");
    wait_for_turn();
}

void XiangqiPlayer::pause() {
    console_.press(host::button::start);
    wait([&] { return console_.word("match_paused") != 0; }, "the pause menu");
    settle(console_);
}

void XiangqiPlayer::choose(std::string_view label) {
    for (int step = 0; step < console_.word("match_items"); ++step) {
        if (console_.word("match_items", 2 + 2 * console_.word("menu_cursor")) == console_.symbol(label)) {
            console_.press(host::button::a);
            console_.run(2);
            settle(console_);
            return;
        }
        console_.press(host::button::down);
    }
    throw std::runtime_error("the menu lacks " + std::string(label));
}

void XiangqiPlayer::open_result() {
    wait([&] { return ended(); }, "the end");
    skip_to_result(console_);
}

bool XiangqiPlayer::is_told(std::string_view string) const {
    return console_.word("speech_open") != 0 && console_.word("speech_string") == console_.symbol(string);
}

}  // namespace xq::test
