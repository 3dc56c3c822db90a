#include "pipeline/text/check/run_index.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace xq {
namespace {

constexpr std::size_t short_list = 32;
constexpr std::size_t most_holders_read = 64;
constexpr std::size_t most_likely = 6;

// Single letters tell Chinese sentences apart, and longer runs those of an alphabet or of one pattern.
std::vector<std::u32string_view> runs_of(std::u32string_view text) {
    std::vector<std::u32string_view> runs = {text};
    for (const std::size_t length : {1, 2, 4}) {
        for (std::size_t start = 0; start + length <= text.size(); ++start) {
            runs.push_back(text.substr(start, length));
        }
    }
    return runs;
}

}  // namespace

RunIndex::RunIndex(const std::vector<std::u32string_view>& texts) : count_(texts.size()) {
    for (std::size_t place = 0; place < count_ && count_ > short_list; ++place) {
        for (const auto run : runs_of(texts[place])) {
            if (auto& holders = holders_[run]; holders.empty() || holders.back() != place) {
                holders.push_back(place);
            }
        }
    }
}

std::vector<std::size_t> RunIndex::likeliest(std::u32string_view text) const {
    if (count_ <= short_list) {
        std::vector<std::size_t> all(count_);
        std::iota(all.begin(), all.end(), 0);
        return all;
    }
    std::vector<const std::vector<std::size_t>*> rarest;
    for (const auto run : runs_of(text)) {
        if (const auto found = holders_.find(run);
            found != holders_.end() && found->second.size() <= most_holders_read) {
            rarest.push_back(&found->second);
        }
    }
    std::ranges::stable_sort(rarest, {}, [](const auto* holders) { return holders->size(); });
    std::map<std::size_t, int> votes;
    std::size_t read = 0;
    for (const auto* holders : rarest) {
        read += holders->size();
        if (read > most_holders_read) {
            break;
        }
        for (const auto place : *holders) {
            ++votes[place];
        }
    }
    std::vector<std::pair<std::size_t, int>> ranked(votes.begin(), votes.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& vote) { return vote.second; });
    std::vector<std::size_t> places(std::min(ranked.size(), most_likely));
    std::ranges::transform(ranked.begin(), ranked.begin() + std::ssize(places), places.begin(),
                           [](const auto& vote) { return vote.first; });
    return places;
}

}  // namespace xq
