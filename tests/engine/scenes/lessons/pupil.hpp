// A learner in the lessons, the small games and the puzzles.
#pragma once

#include <catch2/catch.hpp>

#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/course.hpp"
#include "tests/support/match/xiangqi_player.hpp"
#include "xqref/notation.hpp"

namespace xq::test {

namespace button = host::button;

inline constexpr int patience = 600;  // Frames.

/// The values of `class_waiting`.
enum class Waiting : std::uint8_t { busy, reading, moving };

/// Plays by pad alone, and only reads memory.
class Pupil {
public:
    explicit Pupil(const host::Cartridge& cartridge = built_cartridge())
        : console_(cartridge, host::Core::performance) {}

    host::Console& console() { return console_; }

    /// From the title, through the hall.
    void enter(const std::string& scene) {
        next_item_ = scene == "puzzles_scene" ? button::right : button::down;
        go_to_hall(console_);
        open_entry(scene);
    }

    /// From the hall. A game is known by its `argument`.
    void open_entry(const std::string& scene, int argument = 0) {
        while (cursor() > 0) {
            tap(button::left);
        }
        while (hall_routine() != console_.symbol(scene) || hall_argument() != argument) {
            const int before = console_.word("menu_cursor");
            tap(button::right);
            REQUIRE(console_.word("menu_cursor") > before);
        }
        console_.press(button::a);
        change_scene();
    }

    void point_at(std::size_t item) {
        const auto page = static_cast<std::size_t>(console_.symbol("SLOT_PUZZLES_PUZZLE_ITEM_COUNT"));
        while (cursor() != item) {
            const auto before = cursor();
            tap(item < before && next_item_ == button::down ? button::up
                : item / page > before / page               ? button::r
                                                            : next_item_);
            REQUIRE(cursor() != before);
        }
    }

    void open(std::size_t item) {
        point_at(item);
        console_.press(button::a);
        change_scene();
    }

    /// Presses A through the teacher's lines until a move is asked for.
    void read_on() {
        while (wait() == Waiting::reading) {
            console_.press(button::a);
        }
    }

    /// Reads the last lines, and waits for the list.
    void finish(std::size_t lines) {
        for (std::size_t line = 0; line < lines; ++line) {
            dismiss();
        }
        change_scene();
    }

    void dismiss() {
        REQUIRE(wait() == Waiting::reading);
        REQUIRE(console_.run_until([&] { return console_.word("typewriter_state") == 0; }, patience));
        console_.press(button::a);
    }

    void move(xqref::Move move) {
        REQUIRE(wait() == Waiting::moving);
        if (console_.word("board_held") != move.from) {
            press_on(move.from);
        }
        REQUIRE(console_.word("board_held") == move.from);
        press_on(move.to);
    }
    void move(int word) { move(move_of(word)); }
    void move(std::string_view iccs) { move(xqref::from_iccs(iccs).value_or(xqref::Move{})); }

    Waiting wait() {
        REQUIRE(console_.run_until([&] { return console_.word("class_waiting") != 0; }, patience));
        return static_cast<Waiting>(console_.word("class_waiting"));
    }

    void change_scene() {
        console_.run(12);
        settle(console_);
        console_.run(4);
    }

    [[nodiscard]] xqref::Position position() const {
        xqref::Field board{board_in(console_), static_cast<xqref::Variant>(console_.word("xiangqi_is_jieqi"))};
        for (int square = 0; square < xqref::square_count; ++square) {
            board.covered[square] = console_.byte("xiangqi_covered", square) != 0;
        }
        return {board, static_cast<xqref::Side>(console_.word("xiangqi_turn"))};
    }

    /// Whether the list shows a tick beside an item of its present page.
    [[nodiscard]] bool ticked(std::size_t item) const {
        return (console_.word("shelf_ticks") >> (static_cast<int>(item) - console_.word("menu_first_shown")) & 1) != 0;
    }

    bool has_mark(std::string_view kind, std::string_view id) {
        const auto key = save_key(kind, id);
        return console_.call("save_has_mark", {.a = static_cast<int>(key & 0xFFFFU), .y = static_cast<int>(key >> 16U)})
            .carry;
    }

    [[nodiscard]] std::size_t cursor() const { return static_cast<std::size_t>(console_.word("menu_cursor")); }

    void tap(int buttons) {
        console_.press(buttons);
        console_.run(4);
    }

    void press_on(xqref::Square square) {
        for (int presses = 0; console_.word("board_cursor") != square; ++presses) {
            REQUIRE(presses < xqref::rank_count + 2);
            const auto at = static_cast<xqref::Square>(console_.word("board_cursor"));
            const int across = xqref::file_of(square) - xqref::file_of(at);
            const int along = xqref::rank_of(square) - xqref::rank_of(at);
            console_.press((across > 0 ? button::right : 0) | (across < 0 ? button::left : 0) |
                           (along > 0 ? button::up : 0) | (along < 0 ? button::down : 0));
        }
        console_.press(button::a);
    }

private:
    [[nodiscard]] int hall_routine() const {
        const int size = console_.symbol("HALL_ENTRY_SIZE");
        const int offset = 2 + (console_.word("menu_cursor") + 1) * size - 5;  // An entry ends in routine, argument.
        return console_.word("hall_entries", offset) + (console_.byte("hall_entries", offset + 2) << 16);
    }

    [[nodiscard]] int hall_argument() const {
        return console_.word("hall_entries", (console_.word("menu_cursor") + 1) * console_.symbol("HALL_ENTRY_SIZE"));
    }

    host::Console console_;
    int next_item_ = button::down;
};

}  // namespace xq::test
