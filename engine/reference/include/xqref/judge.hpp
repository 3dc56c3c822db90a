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
    /// Since the last capture, or step forward of a soldier that stood across the river.
    int progress = 0;
    /// Those that neither check nor chase, and do not answer one that did.
    int effective = 0;
    int moves = 0;

    friend bool operator==(const Counters&, const Counters&) = default;
};

inline constexpr Counters counter_limits{.progress = 60, .effective = 240, .moves = 600};

/// Follows a game from a start position, and says when and how it ends.
class Judge {
public:
    explicit Judge(const Position& start = {});

    [[nodiscard]] const Position& start() const { return start_; }
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] std::span<const Move> moves() const { return moves_; }
    [[nodiscard]] Counters counters() const;
    /// Nothing while the game goes on.
    [[nodiscard]] const std::optional<Verdict>& verdict() const { return verdict_; }

    /// The move must be legal, and the game not over.
    void play(Move move);
    /// Takes back the last move. There must be one.
    void undo();
    /// Whether this legal move would end the game at once as the mover's perpetual check or chase.
    [[nodiscard]] bool loses_by_repetition(Move move) const;

private:
    struct Ply {
        std::uint64_t key_before;
        Piece taken;
        bool checks_or_chases;
        Counters counters;
    };

    [[nodiscard]] std::optional<Verdict> judge_position() const;
    [[nodiscard]] std::optional<Verdict> judge_repetition() const;

    Position start_;
    Position position_;
    std::vector<Move> moves_;
    std::vector<Ply> plies_;
    std::optional<Verdict> verdict_;
};

}  // namespace xqref
