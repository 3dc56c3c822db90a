// Times perft beside Fairy-Stockfish's, in CPU time on one thread. Both count the last ply without playing it.
#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <functional>

#include "tests/support/xiangqi/fairy_stockfish.hpp"
#include "tests/support/xiangqi/random_games.hpp"

namespace {

constexpr int rounds = 3;
constexpr double target_ratio = 3;

double cpu_seconds(int whose) {
    rusage usage{};
    getrusage(whose, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

double median_seconds(int whose, const std::function<void()>& work) {
    std::array<double, rounds> times{};
    for (double& time : times) {
        const double start = cpu_seconds(whose);
        work();
        time = cpu_seconds(whose) - start;
    }
    std::sort(times.begin(), times.end());
    return times[rounds / 2];
}

/// Prints a row, and says whether the counts agree and the target is met.
bool compare(const std::filesystem::path& rival, std::string_view title, const xqref::Position& position, int depth) {
    const auto rival_seconds = [&](int plies, std::string& output) {
        const std::string commands = fmt::format("position fen {}\ngo perft {}\n", position.fen(), plies);
        return median_seconds(RUSAGE_CHILDREN, [&] { output = xq::test::ask_fairy_stockfish(rival, commands); });
    };
    std::uint64_t count = 0;
    std::string output;
    const double ours = median_seconds(RUSAGE_SELF, [&] { count = xqref::perft(position, depth); });
    const double start_up = rival_seconds(1, output);
    const double theirs = rival_seconds(depth, output) - start_up;
    const bool agree = output.find(fmt::format("Nodes searched: {}\n", count)) != std::string::npos;
    fmt::print("{:<10}{:>6}{:>12}{:>10.3f}{:>18.3f}{:>8.1f}{}\n", title, depth, count, ours, theirs, theirs / ours,
               agree ? "" : "  the counts differ");
    return agree && theirs >= target_ratio * ours;
}

}  // namespace

int main() {
    const auto rival = xq::test::find_fairy_stockfish();
    if (!rival) {
        return 2;
    }
    fmt::print("{:<10}{:>6}{:>12}{:>10}{:>18}{:>8}\n", "position", "depth", "count", "xqref s", "Fairy-Stockfish s",
               "ratio");
    const bool opening = compare(*rival, "start", xqref::Position(), 4);
    const bool middle = compare(*rival, "ply 60", xq::test::random_game(1, 60).position(), 4);
    const bool ending =
        compare(*rival, "ending", xqref::Position::from_fen("3ak4/4a4/4b4/2n5P/9/6p2/2C6/4B4/4A4/1R2K4 w"), 5);
    return opening && middle && ending ? 0 : 1;
}
