// A game of xiangqi between two seats, played in text.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "xqref/judge.hpp"
#include "xqref/refusal.hpp"

namespace xqref {

enum class Seat : std::uint8_t { p1, p2 };
enum class Status : std::uint8_t { active, finished };

[[nodiscard]] std::string_view name(Seat seat);
[[nodiscard]] std::string_view name(Status status);

using Seed = std::array<std::uint8_t, 32>;

/// A Verdict in terms of seats and ICCS.
struct Result {
    std::optional<Seat> winner;
    Reason reason;
    int rule = 0;
    std::vector<std::string> loop;

    friend bool operator==(const Result&, const Result&) = default;
};

/// What a move or a resignation does in a game that a repetition or a counter has ended.
enum class AtRuling : std::uint8_t { stop, play_on };

struct PassedRuling {
    /// Of the move that went on, from 0.
    std::size_t index = 0;
    Result result;
};

class Game {
public:
    /// Throws std::invalid_argument unless the seed has 32 bytes and the seat is p1 or p2, and PositionError for a bad
    /// FEN. Xiangqi has no chance in it, so the seed is only kept.
    explicit Game(std::span<const std::uint8_t> seed, Seat red = Seat::p1, std::string_view fen = start_fen,
                  AtRuling at_ruling = AtRuling::stop);

    /// Nothing once the game has finished.
    [[nodiscard]] std::optional<Seat> turn() const;
    /// In ICCS. Empty once the game has finished.
    [[nodiscard]] std::vector<std::string> legal() const;

    /// Plays a move in any of the three notations. A refused move changes nothing.
    std::optional<Refusal> play(Seat seat, std::string_view move) noexcept;
    /// Plays for whoever is to move.
    std::optional<Refusal> play(std::string_view move) noexcept;
    /// Either seat may resign at any time before the end.
    std::optional<Refusal> resign(Seat seat) noexcept;

    [[nodiscard]] Status status() const;
    [[nodiscard]] std::optional<Result> result() const;
    [[nodiscard]] std::optional<Seat> winner() const;
    /// Whether the game has finished by a ruling that AtRuling::play_on passes.
    [[nodiscard]] bool may_play_on() const { return !resigned_ && judge_.may_play_on(); }
    /// A ruling that holds for several moves in a row is listed once.
    [[nodiscard]] const std::vector<PassedRuling>& passed() const { return passed_; }
    [[nodiscard]] const Position& position() const { return judge_.position(); }
    [[nodiscard]] std::string signature() const { return position().signature(); }
    /// The moves so far and the counters.
    [[nodiscard]] const Judge& judge() const { return judge_; }
    [[nodiscard]] Seat seat_of(Side side) const;
    /// Nothing until the game has finished.
    [[nodiscard]] std::optional<Seed> seed() const;

    /// Text from which `replay` rebuilds the game. It never holds the seed.
    [[nodiscard]] const std::string& log() const { return log_; }

private:
    [[nodiscard]] std::optional<Refusal> refuse_seat(Seat seat) const;
    void pass_ruling();

    Seed seed_{};
    Seat red_;
    Judge judge_;
    AtRuling at_ruling_;
    std::vector<PassedRuling> passed_;
    bool passed_last_time_ = false;
    std::optional<Seat> resigned_;
    std::string log_;
};

struct Replay {
    /// As far as the log could be followed.
    Game game;
    std::optional<Refusal> refusal;
    /// Of the refused entry, from 0.
    std::size_t index = 0;
    /// Of the log's last entry that was read, from 1.
    int line = 0;
};

/// Rebuilds a game, and stops at the first entry that was altered. Throws std::invalid_argument if the log's heading
/// cannot be read.
[[nodiscard]] Replay replay(std::span<const std::uint8_t> seed, std::string_view log,
                            AtRuling at_ruling = AtRuling::stop);

}  // namespace xqref
