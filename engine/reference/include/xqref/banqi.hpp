// Banqi by the Taiwanese rules. engine/games/banqi/rules is its twin.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xqref/tabletop.hpp"

namespace xqref::banqi {

inline constexpr int row_count = 4;
inline constexpr int column_count = 8;
inline constexpr int square_count = row_count * column_count;

/// This many turns in a row with no flip or take, counting both players', are a draw.
inline constexpr int quiet_turn_limit = 50;

/// row * 8 + column, written a1 (0) to h4 (31).
using Square = std::uint8_t;
inline constexpr Square no_square = square_count;

/// A face-up piece, or one of these two.
using Cell = std::uint8_t;
inline constexpr Cell empty = piece_count;
inline constexpr Cell face_down = empty + 1;

struct Options {
    /// The chariot slides any distance, and across a gap it takes any rank.
    bool long_chariot = false;
    /// A piece that has taken may go on taking.
    bool chain_captures = false;
    /// A piece may try to take a face-down one, which is turned up. Unless it is an enemy that the piece may take, both
    /// stay where they are and the turn ends.
    bool dark_captures = false;

    friend bool operator==(const Options&, const Options&) = default;
};

/// A step or a take; a flip if both squares are the same.
struct Action {
    Square from = no_square;
    Square to = no_square;

    friend bool operator==(const Action&, const Action&) = default;
};

inline constexpr Action stop_chain{no_square, no_square};

/// "c2" flips, "c2d2" steps or takes, and "stop" ends a chain.
[[nodiscard]] std::string to_text(Action action);
[[nodiscard]] std::optional<Action> parse_action(std::string_view text);

/// Numbered as on the cartridge, where 0 means that the action is allowed.
enum class RefusalCode : std::uint8_t {
    bad_action = 1,
    game_over,
    no_piece,
    already_face_up,
    still_face_down,
    not_yours,
    not_straight,
    target_face_down,
    own_piece,
    too_far,
    path_blocked,
    outranked,
    general_spares_soldier,
    cannon_needs_one_screen,
    chain_same_piece,
    chain_must_take,
    no_chain,
};

struct Refusal {
    RefusalCode code;
    /// The piece to point at, or no_square.
    Square blocker = no_square;

    friend bool operator==(const Refusal&, const Refusal&) = default;
};

[[nodiscard]] std::string_view name_of(RefusalCode code);
[[nodiscard]] std::string_view sentence_of(RefusalCode code);

/// Numbered as on the cartridge, where 0 means that the game goes on.
enum class Ending : std::uint8_t { all_taken = 1, no_move, quiet_turns };

struct Result {
    Ending ending;
    /// The seat; nothing for a draw.
    std::optional<int> winner;

    friend bool operator==(const Result&, const Result&) = default;
};

/// All that both players can see, and nothing else.
struct Position {
    explicit Position(Options rules = {}) : options(rules) { cells.fill(face_down); }

    Options options;
    std::array<Cell, square_count> cells{};
    /// The face-down pieces.
    tabletop::Counts unseen = tabletop::full_box;
    /// Whose turn it is; seat 0 makes the first flip.
    int seat = 0;
    /// The colour of that seat, once sides_known().
    Side side = Side::red;
    int quiet_turns = 0;
    /// The piece that has just taken and may take again.
    Square chain = no_square;

    /// False until the first flip.
    [[nodiscard]] bool sides_known() const { return unseen != tabletop::full_box; }

    /// Takes, dark takes, steps and flips; in a chain, both kinds of take and stop_chain. None once the game is over.
    [[nodiscard]] std::vector<Action> legal() const;
    [[nodiscard]] std::optional<Refusal> check(Action action) const;
    [[nodiscard]] std::optional<Result> result() const;

    /// Makes a legal action. `turned_up` is the piece that a flip or a dark take shows.
    void apply(Action action, Piece turned_up = 0);

    friend bool operator==(const Position&, const Position&) = default;
};

class Game {
public:
    explicit Game(std::uint32_t seed, Options options = {});
    /// Throws std::invalid_argument unless `deal` is the 32 pieces.
    Game(const tabletop::Deal& deal, Options options);

    /// Throws tabletop::LogError, with the index of the first action that is refused.
    [[nodiscard]] static Game replay(std::string_view log);

    /// Never throws. A refused action changes nothing.
    std::optional<Refusal> play(Action action);

    [[nodiscard]] const Position& position() const { return position_; }
    /// In the order that they were taken.
    [[nodiscard]] const std::vector<Piece>& taken() const { return taken_; }
    /// Holds the deal, so it is not for the players' eyes before the end.
    [[nodiscard]] std::string log() const;

private:
    tabletop::Deal deal_;
    Position position_;
    std::vector<Piece> taken_;
    std::vector<Action> actions_;
};

}  // namespace xqref::banqi
