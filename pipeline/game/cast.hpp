// The characters, in the order by which the pipeline and the engine number them.
#pragma once

#include <array>
#include <string_view>

namespace xq {

inline constexpr std::array<std::string_view, 14> piece_names = {
    "red-general",   "red-advisor", "red-elephant",  "red-chariot",   "red-horse",
    "red-cannon",    "red-soldier", "black-general", "black-advisor", "black-elephant",
    "black-chariot", "black-horse", "black-cannon",  "black-soldier"};

inline constexpr std::array<std::string_view, 5> face_names = {"neutral", "happy", "surprised", "worried", "sleepy"};

}  // namespace xq
