#include <catch2/catch.hpp>
#include <cmath>
#include <random>

#include "pipeline/snes/music/brr.hpp"
#include "pipeline/snes/music/synthesis.hpp"
#include "tests/support/music/sources.hpp"

using namespace xq;
using namespace xq::music;

namespace {

double decibels_above_error(const std::vector<int>& wanted, const std::vector<int>& decoded) {
    REQUIRE(wanted.size() == decoded.size());
    double signal = 0;
    double error = 1;
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        signal += std::pow(wanted[index], 2);
        error += std::pow(wanted[index] - decoded[index], 2);
    }
    return 10 * std::log10(signal / error);
}

}  // namespace

TEST_CASE("every instrument survives BRR, also after many turns of its loop", "[brr]") {
    for (const Instrument& instrument : test::shipped_instruments()) {
        CAPTURE(instrument.name);
        std::vector<int> samples = synthesise(instrument);
        std::string bytes = encode_brr(samples, instrument.loop > 0);
        const int head = instrument.head * instrument.period;
        const std::vector<int> loop(samples.begin() + head, samples.end());
        const std::string loop_bytes = bytes.substr(head / brr_block_samples * brr_block_bytes);
        for (int turn = 0; turn < 30; ++turn) {
            samples.insert(samples.end(), loop.begin(), loop.end());
            bytes += loop_bytes;
        }
        CHECK(decibels_above_error(samples, decode_brr(bytes)) > 30);
    }
}

TEST_CASE("BRR never wraps round, even on loud noise", "[brr]") {
    std::mt19937 random(GENERATE(1, 2, 3));
    std::vector<int> samples(1600);
    for (int& sample : samples) {
        sample = static_cast<int>(random() % 56'001) - 28'000;
    }
    const std::vector<int> decoded = decode_brr(encode_brr(samples, false));
    int worst = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        worst = std::max(worst, std::abs(decoded.at(index) - samples[index]));
    }
    CHECK(worst < 8192);
}
