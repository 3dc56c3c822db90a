// The pieces, who are the first of the speakers, in the order by which the pipeline and the engine number them.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace xq {

inline const std::vector<std::string> piece_names = {
    "red-general",   "red-advisor", "red-elephant",  "red-chariot",   "red-horse",
    "red-cannon",    "red-soldier", "black-general", "black-advisor", "black-elephant",
    "black-chariot", "black-horse", "black-cannon",  "black-soldier"};

/// The same as letters, and then a disc that lies face down.
inline const std::string piece_letters = "KAERHCPkaerhcp?";

inline const std::vector<std::string> face_names = {"neutral", "happy", "surprised", "worried", "sleepy"};

/// 0 for a name that is not among them, which reading has reported.
[[nodiscard]] inline int number_among(const std::vector<std::string>& names, std::string_view name) {
    return static_cast<int>((std::ranges::find(names, name) - names.begin()) % std::ssize(names));
}

}  // namespace xq
