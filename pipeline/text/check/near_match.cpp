#include "pipeline/text/check/near_match.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <bitset>
#include <map>
#include <set>
#include <tuple>

#include "pipeline/base/suggest.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/text/check/run_index.hpp"

namespace xq {
namespace {

// The share of its letters, in percent, that an edit has to keep. One that stays in its place may change more.
constexpr int least_likeness = 60;
constexpr int least_likeness_in_place = 40;
// Comparing takes quadratic time, and the start of a long text tells enough.
constexpr std::size_t most_compared = 400;
constexpr std::size_t farthest_shift = 2;

struct Spelling {
    std::u32string whole;
    std::u32string letters;  ///< Without markup and punctuation, which unrelated sentences share.
    std::bitset<256> has;    ///< Its letters, hashed.
    std::size_t distinct = 0;

    explicit Spelling(const LoneSentence& sentence) : whole(to_utf32(sentence.text).substr(0, most_compared)) {
        int depth = 0;
        for (const char32_t c : whole) {
            depth += c == '<' ? 1 : c == '>' && depth > 0 ? -1 : 0;
            // Names within markup and messages are ASCII.
            const bool is_name =
                c < 0x80 &&
                (depth > 0 || (u_isalpha(static_cast<UChar32>(c)) != 0 && whole.find('{') != std::u32string::npos));
            if (!is_name && u_isalnum(static_cast<UChar32>(c)) != 0) {
                letters += c;
            }
        }
        letters = letters.empty() ? whole : letters;
        for (const char32_t c : letters) {
            has.set(c % has.size());
        }
        distinct = has.count();
    }
};

int likeness(const std::u32string& a, const std::u32string& b) {
    return 100 - 100 * edit_distance(a, b) / static_cast<int>(std::max({a.size(), b.size(), std::size_t{1}}));
}

// Each letter that one has and the other lacks takes an edit. That rules out most pairs at little cost.
bool could_reach(const Spelling& a, const Spelling& b, int wanted) {
    const auto longer = std::max(a.letters.size(), b.letters.size());
    const auto shorter = std::min(a.letters.size(), b.letters.size());
    const auto allows = [limit = (101 - wanted) * longer](std::size_t edits) { return 100 * edits < limit; };
    return allows(longer - shorter) && allows(std::max(a.distinct, b.distinct) - (a.has & b.has).count());
}

// For each sentence that is gone, the new ones that look most like it, and those that stand about where it stood.
std::vector<std::set<std::size_t>> shortlists(const std::vector<LoneSentence>& gone, const std::vector<Spelling>& olds,
                                              const std::vector<LoneSentence>& added,
                                              const std::vector<Spelling>& news) {
    using Gap = std::pair<std::string_view, std::string_view>;
    std::map<Gap, std::vector<std::size_t>> in_gap;
    std::vector<std::u32string_view> letters;
    for (std::size_t j = 0; j < added.size(); ++j) {
        in_gap[{added[j].after, added[j].before}].push_back(j);
        letters.emplace_back(news[j].letters);
    }
    const RunIndex index(letters);
    std::map<Gap, std::size_t> passed;
    std::vector<std::set<std::size_t>> lists;
    for (std::size_t i = 0; i < gone.size(); ++i) {
        const auto likeliest = index.likeliest(olds[i].letters);
        auto& list = lists.emplace_back(likeliest.begin(), likeliest.end());
        const Gap gap{gone[i].after, gone[i].before};
        const auto& neighbours = in_gap[gap];
        const auto place = passed[gap]++;
        for (auto k = place - std::min(place, farthest_shift); k <= place + farthest_shift && k < neighbours.size();
             ++k) {
            list.insert(neighbours[k]);
        }
    }
    return lists;
}

struct Candidate {
    std::tuple<int, int, int> rank;
    NearMatch pair;
};

std::vector<Candidate> rank_pairs(const std::vector<LoneSentence>& gone, const std::vector<LoneSentence>& added) {
    const std::vector<Spelling> olds(gone.begin(), gone.end());
    const std::vector<Spelling> news(added.begin(), added.end());
    const auto worth_comparing = shortlists(gone, olds, added, news);
    std::vector<Candidate> candidates;
    for (std::size_t i = 0; i < olds.size(); ++i) {
        for (const auto j : worth_comparing[i]) {
            if (!could_reach(olds[i], news[j], least_likeness_in_place)) {
                continue;
            }
            const int same_after = !gone[i].after.empty() && gone[i].after == added[j].after ? 1 : 0;
            const int same_before = !gone[i].before.empty() && gone[i].before == added[j].before ? 1 : 0;
            const bool in_place =
                same_after + same_before > 0 && gone[i].after == added[j].after && gone[i].before == added[j].before;
            const int letters = likeness(olds[i].letters, news[j].letters);
            if (letters >= (in_place ? least_likeness_in_place : least_likeness)) {
                candidates.push_back(
                    {{letters, likeness(olds[i].whole, news[j].whole), same_after + same_before}, {i, j}});
            }
        }
    }
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const auto& a, const auto& b) { return a.rank > b.rank; });
    return candidates;
}

}  // namespace

std::vector<NearMatch> near_matches(const std::vector<LoneSentence>& gone, const std::vector<LoneSentence>& added) {
    if (gone.empty() || added.empty()) {
        return {};
    }
    const auto candidates = rank_pairs(gone, added);
    std::vector<int> gone_claims(gone.size());
    std::vector<int> added_claims(added.size());
    std::vector<NearMatch> matches;
    for (auto next = candidates.begin(); next != candidates.end();) {
        std::vector<NearMatch> equals;
        for (const auto rank = next->rank; next != candidates.end() && next->rank == rank; ++next) {
            if (gone_claims[next->pair.gone] == 0 && added_claims[next->pair.added] == 0) {
                equals.push_back(next->pair);
            }
        }
        for (const auto& pair : equals) {
            ++gone_claims[pair.gone];
            ++added_claims[pair.added];
        }
        std::ranges::copy_if(equals, std::back_inserter(matches), [&](const NearMatch& pair) {
            return gone_claims[pair.gone] == 1 && added_claims[pair.added] == 1;
        });
    }
    return matches;
}

}  // namespace xq
