#include "xqref/random.hpp"

#include <catch2/catch.hpp>
#include <numeric>

#include "xqref/tabletop.hpp"

namespace xq::test::randomness {
namespace {

/// Pearson's statistic against equal shares, over its degrees of freedom: near 1 for fair counts.
double unevenness(const std::vector<int>& counts) {
    const double expected = std::accumulate(counts.begin(), counts.end(), 0.0) / static_cast<double>(counts.size());
    double sum = 0;
    for (const int count : counts) {
        sum += (count - expected) * (count - expected) / expected;
    }
    return sum / static_cast<double>(counts.size() - 1);
}

}  // namespace

TEST_CASE("two random numbers in a row are evenly spread") {
    const int count = GENERATE(10, 13, 32);
    xqref::Random random(0);
    std::vector<int> pairs(static_cast<std::size_t>(count) * count);
    for (int draw = 0; draw < 100'000; ++draw) {
        const int first = random.below(count);
        ++pairs.at(first * count + random.below(count));
    }
    CHECK(unevenness(pairs) < 1.4);
}

TEST_CASE("consecutive seeds put the two generals anywhere") {
    constexpr int size = xqref::tabletop::box_size;
    std::vector<int> places(static_cast<std::size_t>(size) * (size - 1));
    for (std::uint32_t seed = 0; seed < 30'000; ++seed) {
        const xqref::tabletop::Deal deal = xqref::tabletop::shuffled_deal(seed);
        const auto red = std::find(deal.begin(), deal.end(), 0) - deal.begin();
        const auto black = std::find(deal.begin(), deal.end(), xqref::kind_count) - deal.begin();
        ++places.at(red * (size - 1) + (black > red ? black - 1 : black));
    }
    CHECK(unevenness(places) < 1.15);
}

}  // namespace xq::test::randomness
