// Endings that the books give as won for Red, who is to move.
#pragma once

#include <array>
#include <string_view>

namespace xq::test {

struct Ending {
    std::string_view name;
    std::string_view fen;
};

inline constexpr std::array<Ending, 12> won_endings{{
    {"chariot against a bare general", "9/4k4/9/9/9/9/9/9/9/R2K5 w"},
    {"horse against a bare general", "9/4k4/9/9/9/9/9/9/9/1N1K5 w"},
    {"soldier against a bare general", "4k4/9/9/9/9/9/P8/9/9/3K5 w"},
    {"cannon and advisor against a bare general", "9/4k4/9/9/9/9/9/1C7/9/3K1A3 w"},
    {"chariot against two advisors", "3aka3/9/9/9/9/9/9/9/9/R2K5 w"},
    {"chariot against two elephants", "2b1k4/9/4b4/9/9/9/9/9/9/R2K5 w"},
    {"chariot against two advisors and an elephant", "3ak4/4a4/4b4/9/9/9/9/9/9/R2K5 w"},
    {"chariot against an advisor and two elephants", "2b1k4/4a4/4b4/9/9/9/9/9/9/R2K5 w"},
    {"chariot against a horse", "4k4/9/2n6/9/9/9/9/9/9/R2K5 w"},
    {"two soldiers against two advisors", "3aka3/9/9/9/2P3P2/9/9/9/9/3K5 w"},
    {"horse and cannon against two advisors", "3aka3/9/9/9/9/9/9/1C7/9/1N1K1A3 w"},
    {"two chariots against all four guards", "2bak4/4a4/4b4/9/9/9/9/9/9/R2K4R w"},
}};

}  // namespace xq::test
