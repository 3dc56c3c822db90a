// The xiangqi table with the coach on.
#pragma once

#include "tests/support/match/ladder.hpp"
#include "tests/support/match/xiangqi_player.hpp"

namespace xq::test {

inline constexpr int no_square = 0xFF;
inline constexpr int no_move = 0xFFFF;

[[nodiscard]] inline int word_of(std::string_view iccs) {
    return move_at(iccs).from | move_at(iccs).to << 8;
}

struct CoachedTable {
    host::Console console;
    XiangqiPlayer player{console};

    explicit CoachedTable(host::Core core = host::Core::performance) : console(built_cartridge(), core) {
        settle(console);
        console.set_word("setting_coach", 1);
    }

    [[nodiscard]] int plies() const { return console.word("xiangqi_ply"); }
    [[nodiscard]] int lag() const { return console.word("lag_frames"); }
    [[nodiscard]] int argument(const std::string& name) const {
        return console.word("text_arguments", 2 * console.symbol("ARG_" + name));
    }

    /// Part of a disc, with Red at the bottom.
    [[nodiscard]] std::vector<std::uint16_t> pixels_on(std::string_view name, int x, int y, int width,
                                                       int height) const {
        const xqref::Square square = square_at(name);
        return screen_pixels(console, console.symbol("FIGURE_XIANGQI_BOARD_X") + 20 * xqref::file_of(square) + x,
                             console.symbol("FIGURE_XIANGQI_BOARD_Y") + 20 * (9 - xqref::rank_of(square)) + y, width,
                             height);
    }

    /// Whether the banner hides the cursor, or any square in these words.
    [[nodiscard]] bool hides(std::initializer_list<std::string_view> moves) const {
        return banner_hides(console, console.word("board_cursor")) ||
               std::ranges::any_of(moves, [&](std::string_view name) {
                   return std::ranges::any_of(std::array{console.byte(name), console.byte(name, 1)}, [&](int square) {
                       return square != no_square && banner_hides(console, square);
                   });
               });
    }
};

/// For counting frames, on the core that keeps the console's time.
struct TimedTable : CoachedTable {
    TimedTable() : CoachedTable(host::Core::balanced) {}
};

}  // namespace xq::test
