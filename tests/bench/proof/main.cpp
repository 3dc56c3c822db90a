// The CPU time that proving the shipped puzzles takes without a cache.
#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "tests/support/course.hpp"

int main() {
    constexpr int runs = 9;
    auto course = xq::test::shipped_course();
    xq::Cache no_cache;
    std::vector<double> milliseconds;
    std::size_t bytes = 0;
    for (int run = 0; run < runs; ++run) {
        bytes = 0;
        const auto start = std::clock();
        for (const auto& puzzle : course.puzzles) {
            bytes += xq::prove_puzzle(puzzle, no_cache, course.findings).value_or("").size();
        }
        milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::sort(milliseconds.begin(), milliseconds.end());
    fmt::print("{} puzzles, {} bytes of proofs, {:.0f} ms of CPU (median of {})\n", course.puzzles.size(), bytes,
               milliseconds[runs / 2], runs);
    return course.findings.has_errors() ? 1 : 0;
}
