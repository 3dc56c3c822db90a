// Fairy-Stockfish as an outside oracle of the rules.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace xq::test {

/// If it is not installed, reports a skip and gives nothing.
[[nodiscard]] std::optional<std::filesystem::path> find_fairy_stockfish();

/// Runs the lines in one process, set to xiangqi with moves in ICCS, and gives all that it printed.
[[nodiscard]] std::string ask_fairy_stockfish(const std::filesystem::path& program, const std::string& commands);

}  // namespace xq::test
