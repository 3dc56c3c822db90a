// A person at the xiangqi table, who has only the pads.
#pragma once

#include <string>
#include <string_view>

#include "rom/host/console.hpp"
#include "xqref/judge.hpp"
#include "xqref/level.hpp"

namespace xq::test {

enum class People { one, one_pad, two_pads };
enum class Awaiting { nothing, person, computer, hint };
enum class Outcome { won, lost, drawn, left };

struct TableSetup {
    People people = People::one;
    xqref::Level level = xqref::Level::easy;
    bool other_starts = false;
};

/// "h2" and "h2e2".
[[nodiscard]] xqref::Square square_at(std::string_view iccs);
[[nodiscard]] xqref::Move move_at(std::string_view iccs);

/// Replays the cartridge's record of its game in the reference library. Throws if that finds an illegal move.
[[nodiscard]] xqref::Judge recorded_game(const host::Console& console);
[[nodiscard]] xqref::Board board_in(const host::Console& console);

/// Whether the open banner, with its frame and portrait, lies over more of a square's disc than its rim.
[[nodiscard]] bool banner_hides(const host::Console& console, int square);

/// Each step throws std::runtime_error if the cartridge does not get there.
class XiangqiPlayer {
public:
    explicit XiangqiPlayer(host::Console& console) : console_(console) {}

    /// Opens the game, closes the rules if they show, and stops at the set-up or the offer to go on.
    void enter();
    /// Makes the choices on a set-up screen that has never been changed, and starts.
    void start(const TableSetup& setup);
    /// Enters, and goes on with a kept game that stands at this position, with seat 0 as Red.
    void resume_at(std::string_view fen, const TableSetup& setup);

    void point_at(xqref::Square square, int pad = 0);
    void press_on(xqref::Square square, int pad = 0);
    /// Picks up and puts down, whatever comes of it.
    void try_move(xqref::Move move, int pad = 0);
    /// Also answers a warning, and waits for a person's turn or the end.
    void play(xqref::Move move, int pad = 0);

    void pause();
    /// Picks from the open pop-up menu by the label's symbol, such as "TEXT_MATCH_LEAVE".
    void choose(std::string_view label);
    /// From the end of the game to the result's menu.
    void open_result();

    [[nodiscard]] Awaiting awaiting() const { return static_cast<Awaiting>(console_.word("xiangqi_awaiting")); }
    [[nodiscard]] bool ended() const { return console_.word("match_result_stage") != 0; }
    [[nodiscard]] Outcome outcome() const { return static_cast<Outcome>(console_.word("match_result")); }
    /// Whether an open banner has this string.
    [[nodiscard]] bool is_told(std::string_view string) const;
    void wait_for_turn();

private:
    void wait(const std::function<bool()>& condition, const std::string& what);

    host::Console& console_;
};

}  // namespace xq::test
