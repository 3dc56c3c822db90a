// Tells which strings are the same ones in two versions of a source.
#pragma once

#include <vector>

#include "pipeline/text/load/project.hpp"

namespace xq {

/// By their numbers. One that is added or removed has no_string on the other side.
struct StringPair {
    int before = no_string;
    int after = no_string;
};

/// Every string of either is in one pair. They come in the later version's order, with the removed ones last.
[[nodiscard]] std::vector<StringPair> pair_strings(const Project& before, const Project& after);

}  // namespace xq
