// Xiangqi matches from paired openings, and what their results show.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "engine/reference/src/arena/contender.hpp"
#include "engine/reference/src/arena/habits.hpp"
#include "xqref/random.hpp"

namespace xqref::arena {

/// The lowest bit of a position's key decides which it may open, so no report rests on an opening tuned with.
enum class Purpose : std::uint8_t { report, tuning };

/// Stops early if the game ends.
void play_at_random(Judge& game, int plies, Random& random);

/// A few moves from the book and four at random, after which neither side is clearly ahead.
[[nodiscard]] Judge random_opening(Random& random, Purpose purpose);

/// The mean of some results from 0 to 1, with its 95% interval.
struct Estimate {
    double mean = 0;
    double low = 0;
    double high = 0;
};

/// `counts[i]` trials ended with the result i / (counts.size() - 1).
[[nodiscard]] Estimate estimate(const std::vector<int>& counts);
/// The Elo difference that gives this score. It is infinite for 0 and 1.
[[nodiscard]] double elo(double score);

/// Beside the traits of search/manners.hpp, for Habits: a move that was searched five plies deep or more.
inline constexpr int far_sighted = 0x8000;

struct MatchResult {
    /// The first contender's losses, draws and wins.
    std::vector<int> games = std::vector<int>(3);
    /// Openings by the half points, 0 to 4, that the first contender got from its two games.
    std::vector<int> pairs = std::vector<int>(5);
    std::map<Reason, int> endings;
    /// For each contender: games lost by perpetual check or chase, moves searched, and their nodes.
    std::array<int, 2> forfeits{};
    std::array<std::int64_t, 2> moves{};
    std::array<std::int64_t, 2> nodes{};
    std::array<Habits, 2> habits;
};

/// Plays each opening with both colours.
[[nodiscard]] MatchResult play_match(Contender& first, Contender& second, int openings, std::uint32_t seed,
                                     Purpose purpose);

}  // namespace xqref::arena
