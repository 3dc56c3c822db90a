// Banqi's screen, played by pad, beside the library's game of the same deal.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "tests/support/cartridge/cartridge.hpp"
#include "xqref/banqi_player.hpp"

namespace xq::test::banqi_screen {

enum class People : std::uint8_t { one, one_pad, two_pads };

struct Setup {
    People people = People::one;
    xqref::Level level = xqref::Level::easy;
    int starter = 0;
    xqref::banqi::Options options;
};

/// A game part-way through, for the cartridge to resume.
struct Story {
    std::uint32_t seed = 0;
    std::vector<xqref::banqi::Action> actions;
    /// Release 1.0.0 kept only the position.
    bool has_history = true;
};

inline constexpr xqref::banqi::Options both_options{.long_chariot = true, .chain_captures = true};

/// The earliest position that is wanted, in games between computers.
[[nodiscard]] Story story_until(const std::function<bool(const xqref::banqi::Position&)>& wanted,
                                xqref::Level level = xqref::Level::easy, xqref::banqi::Options options = both_options);

/// A game between easy computers, to its end.
[[nodiscard]] Story whole_story(std::uint32_t seed, xqref::banqi::Options options);

struct Ply {
    xqref::banqi::Position position;
    xqref::banqi::Action action;
};

/// Each action but the stopping of a chain, with the position before it; and then the last position.
[[nodiscard]] std::vector<Ply> plies_of(const Story& story, xqref::banqi::Options options);

/// Plays a story on the cartridge's rules, and gives what a save keeps of it.
std::string enact(host::Console& console, const Story& story, xqref::banqi::Options options);

/// Saves a picture once any banner has been typed. That takes time, so only the long run does it.
void photograph(host::Console& console, const std::string& name);

/// Switches to a language, and lets the sound driver's upload, which takes spare time, come to its end.
void warm_up(host::Console& console, int language = 0);

class Sitting {
public:
    /// Goes through the set-up screen to a new game.
    Sitting(host::Console& console, const Setup& setup);
    /// Resumes a kept game.
    Sitting(host::Console& console, const Setup& setup, const Story& story);

    /// Takes up the game that the cartridge has just dealt.
    void follow_new_deal();

    [[nodiscard]] const xqref::banqi::Position& position() const { return game_.position(); }
    /// As the shell numbers them: 0 is the person, or player 1.
    [[nodiscard]] int seat() const { return position().seat ^ setup_.starter; }
    [[nodiscard]] int pad() const { return setup_.people == People::two_pads ? seat() : 0; }

    /// Moves the cursor there and presses A.
    void choose(xqref::banqi::Square square);
    /// Makes a legal action by pad, and waits for the next turn of a person.
    void play(xqref::banqi::Action action);
    /// For an action whose buttons have been pressed.
    void follow(xqref::banqi::Action action);
    /// The board and camps must be the library's.
    void compare() const;

    /// The most frames that any turn of the computer has taken, as its clock counts them.
    [[nodiscard]] int slowest_answer() const { return slowest_answer_; }

private:
    void follow_computer();
    void await_person();

    host::Console& console_;
    Setup setup_;
    xqref::banqi::Game game_{0};
    xqref::Random random_;
    int slowest_answer_ = 0;
};

}  // namespace xq::test::banqi_screen
