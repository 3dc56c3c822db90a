// The words that the matches of all three games share.
#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

#include "engine/reference/src/arena/match.hpp"

namespace xqref::cli {

inline const std::vector<std::string> level_words = level_names(0);

[[nodiscard]] inline std::string as_percent(const arena::Estimate& share) {
    return fmt::format("{:.1f}% (95%: {:.1f} to {:.1f})", 100 * share.mean, 100 * share.low, 100 * share.high);
}

/// `games` are the first player's losses, draws and wins.
inline void print_score(const std::string& first, const std::string& second, const std::vector<int>& games,
                        const arena::Estimate& score) {
    fmt::print("{} against {}: {} won, {} drawn, {} lost\n", first, second, games[2], games[1], games[0]);
    fmt::print("score {}\n", as_percent(score));
    fmt::print("Elo {:+.0f} (95%: {:+.0f} to {:+.0f})\n", arena::elo(score.mean), arena::elo(score.low),
               arena::elo(score.high));
}

}  // namespace xqref::cli
