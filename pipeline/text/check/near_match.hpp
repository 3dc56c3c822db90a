// Tells which new sentences of the source are edits of ones that are gone.
#pragma once

#include <string>
#include <vector>

namespace xq {

/// A sentence that only one side has, between the nearest sentences that both have.
struct LoneSentence {
    std::string text;
    std::string after;
    std::string before;
};

struct NearMatch {
    std::size_t gone = 0;
    std::size_t added = 0;
};

/// Pairs each sentence with at most one other, the most alike first. Where two are equally likely, neither is paired.
[[nodiscard]] std::vector<NearMatch> near_matches(const std::vector<LoneSentence>& gone,
                                                  const std::vector<LoneSentence>& added);

}  // namespace xq
