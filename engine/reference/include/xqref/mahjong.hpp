// Xiangqi mahjong for four seats. engine/games/mahjong/rules is its twin.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xqref/tabletop.hpp"

namespace xqref::mahjong {

using tabletop::Counts;

inline constexpr int seat_count = 4;
inline constexpr int hand_size = 4;
inline constexpr int wall_size = tabletop::box_size - seat_count * hand_size;

struct Options {
    /// The next seat may take a discard that completes a set, and lays the set open.
    bool claims = false;
    /// The red and the black general are a pair.
    bool mixed_generals = false;
    /// Five soldiers of one colour win.
    bool five_soldiers = false;

    friend bool operator==(const Options&, const Options&) = default;
};

/// An index into `sets`, or no_set.
using Set = std::uint8_t;
inline constexpr std::array<std::array<Piece, 3>, 6> sets = {
    {{0, 1, 2}, {3, 4, 5}, {6, 6, 6}, {7, 8, 9}, {10, 11, 12}, {13, 13, 13}}};
inline constexpr Set no_set = sets.size();

/// The one set that a piece can be part of.
[[nodiscard]] constexpr Set set_of(Piece piece) {
    return static_cast<Set>(static_cast<int>(side_of(piece)) * 3 + static_cast<int>(kind_of(piece)) / 3);
}

/// Bit n stands for piece n.
using PieceMask = std::uint16_t;

struct Hand {
    /// All of the seat's pieces, those of the open set too.
    Counts held{};
    Set open_set = no_set;

    /// How many of a piece are not in the open set.
    [[nodiscard]] int concealed(Piece piece) const;

    friend bool operator==(const Hand&, const Hand&) = default;
};

/// The pieces that would make a hand of four win, leaving out those of which it holds every copy.
[[nodiscard]] PieceMask waits(const Hand& hand, Options options);

enum class Phase : std::uint8_t {
    draw,     ///< the seat draws
    discard,  ///< the seat holds five, and discards or wins
    offer,    ///< the latest discard would make the seat win; it wins or passes
    claim,    ///< the latest discard would complete a set; the seat claims or passes
    over,
};

enum class Verb : std::uint8_t { discard, draw, win, claim, pass };

struct Action {
    Verb verb = Verb::pass;
    /// Only for a discard; else 0.
    Piece piece = 0;

    friend bool operator==(const Action&, const Action&) = default;
};

/// "draw", "win", "claim", "pass", or the letter of the piece discarded.
[[nodiscard]] std::string to_text(Action action);
[[nodiscard]] std::optional<Action> parse_action(std::string_view text);

/// Numbered as on the cartridge, where 0 means that the action is allowed.
enum class RefusalCode : std::uint8_t { bad_action = 1, game_over, not_now, not_held, in_open_set, not_winning };

struct Refusal {
    RefusalCode code;

    friend bool operator==(const Refusal&, const Refusal&) = default;
};

[[nodiscard]] std::string_view name_of(RefusalCode code);
[[nodiscard]] std::string_view sentence_of(RefusalCode code);

/// Numbered as on the cartridge, where 0 means that the hand goes on.
enum class Ending : std::uint8_t { self_drawn = 1, on_discard, empty_wall };

struct Win {
    int seat;
    /// Five soldiers are given as a set and a pair too.
    Set set;
    std::array<Piece, 2> pair;
    /// Who discarded the winning piece; nothing if it was self-drawn.
    std::optional<int> fed_by;

    friend bool operator==(const Win&, const Win&) = default;
};

struct Result {
    Ending ending;
    std::optional<Win> win;

    friend bool operator==(const Result&, const Result&) = default;
};

struct Discard {
    Piece piece;
    int seat;

    friend bool operator==(const Discard&, const Discard&) = default;
};

/// All that the seat to act can see, and nothing else.
struct View {
    Options options;
    Phase phase = Phase::draw;
    Hand hand;
    /// The piece that it has just drawn or claimed, or the discard that it is asked about.
    Piece latest = 0;
    bool can_win = false;
    /// The pieces in the wall or concealed in other hands.
    Counts unseen{};
    /// How many other seats have an open set, and so wait on a pair.
    int open_rivals = 0;

    friend bool operator==(const View&, const View&) = default;
};

/// One hand, from the deal to a win or an empty wall.
class Game {
public:
    explicit Game(std::uint32_t seed, Options options = {}, int dealer = 0);
    /// Four pieces for each seat from seat 0, then the wall. The dealer draws first.
    /// Throws std::invalid_argument unless `deal` is the 32 pieces and `dealer` is a seat.
    Game(const tabletop::Deal& deal, Options options, int dealer = 0);

    /// Throws tabletop::LogError, with the index of the first action that is refused.
    [[nodiscard]] static Game replay(std::string_view log);

    [[nodiscard]] std::vector<Action> legal() const;
    [[nodiscard]] std::optional<Refusal> check(Action action) const;
    /// Acts for seat(). Never throws. A refused action changes nothing.
    std::optional<Refusal> play(Action action);

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] int seat() const { return seat_; }
    [[nodiscard]] View view() const;
    [[nodiscard]] const Hand& hand(int seat) const { return hands_.at(seat); }
    /// In order, without those that were claimed or won on.
    [[nodiscard]] const std::vector<Discard>& discards() const { return discards_; }
    [[nodiscard]] int wall_left() const { return tabletop::box_size - next_draw_; }
    [[nodiscard]] const std::optional<Result>& result() const { return result_; }
    /// Holds the deal, so it is not for the players' eyes before the end.
    [[nodiscard]] std::string log() const;

private:
    void draw();
    void discard(Piece piece);
    void take_discard();
    void win();
    void offer_to_next_seat();
    void begin_turn();

    tabletop::Deal deal_;
    Options options_;
    int dealer_;
    std::array<Hand, seat_count> hands_;
    std::vector<Discard> discards_;
    int next_draw_ = seat_count * hand_size;
    Phase phase_ = Phase::draw;
    int seat_;
    Piece latest_ = 0;
    bool can_win_ = false;
    std::optional<Result> result_;
    std::vector<Action> actions_;
};

}  // namespace xqref::mahjong
