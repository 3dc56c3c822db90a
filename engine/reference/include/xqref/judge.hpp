// How a xiangqi game ends: no move, repetition under the Asian Rules, the three counters, or resignation.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "xqref/position.hpp"

namespace xqref {

enum class Reason : std::uint8_t {
    checkmate,
    stalemate,
    perpetual_check,
    perpetual_chase,
    mutual,
    no_violation,
    progress,
    effective,
    moves,
    resignation,
};

[[nodiscard]] std::string_view name(Reason reason);

struct Verdict {
    std::optional<Side> winner;
    Reason reason;
    /// The number in the Asian Rules of a repetition ruling, else 0.
    int rule = 0;
    /// For a repetition, every move from the position's first occurrence to its third.
    std::vector<Move> loop;

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

/// Plies counted toward each of the three draws.
struct Counters {
    /// Since the last capture, turning up, or step forward of a soldier that stood across the river.
    int progress = 0;
    /// Those that neither check nor chase, and do not answer one that did.
    int effective = 0;
    int moves = 0;

    friend bool operator==(const Counters&, const Counters&) = default;
};

inline constexpr Counters counter_limits{.progress = 60, .effective = 240, .moves = 600};

/// What a move did.
struct Ply {
    std::uint64_t key_before = 0;
    Piece taken = no_piece;
    bool checks = false;
    /// Whether it chased any piece, as the Asian Rules mean it.
    bool chases = false;
    /// In jieqi: whether the piece that moved was covered, and whether the one that it took was.
    bool turns_up = false;
    bool took_covered = false;
    /// After the move.
    Counters counters;
};

/// Follows a game from a start position, and says when and how it ends.
class Judge {
public:
    explicit Judge(const Position& start = {});

    [[nodiscard]] const Position& start() const { return start_; }
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] std::span<const Move> moves() const { return moves_; }
    /// One for each move.
    [[nodiscard]] std::span<const Ply> plies() const { return plies_; }
    [[nodiscard]] Counters counters() const;
    /// Nothing while the game goes on.
    [[nodiscard]] const std::optional<Verdict>& verdict() const { return verdict_; }

    /// A covered piece becomes a `turned_up`. Throws std::invalid_argument if the move is illegal or the game is over,
    /// or if a covered piece is to become a general.
    void play(Move move, Kind turned_up = Kind::general);
    /// Whether the verdict is a repetition's or a counter's, past which a game under other rules may go on.
    [[nodiscard]] bool may_play_on() const;
    /// Sets such a verdict aside until after the next move. Throws std::invalid_argument if there is none.
    void play_on();
    /// Takes back the last move. Throws std::invalid_argument if there is none.
    void undo();
    /// The ruling by which the mover would lose after this move, at once or on some reply. Nothing for an illegal move.
    [[nodiscard]] std::optional<Verdict> repetition_risk(Move move) const;

private:
    [[nodiscard]] std::optional<Verdict> judge_position() const;
    [[nodiscard]] std::optional<Verdict> judge_repetition() const;
    void record(Move move, Kind turned_up);
    /// For looking ahead: a covered piece stays what it moves as.
    void record(Move move) { record(move, kind_of(position_.at(move.from))); }

    Position start_;
    Position position_;
    std::vector<Move> moves_;
    std::vector<Ply> plies_;
    std::optional<Verdict> verdict_;
};

}  // namespace xqref
