// The random generator of every game and computer player. engine/system/random.s is its twin.
#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

namespace xqref {

/// Chris Doty-Humphrey's sfc16: only 16-bit adds and shifts, and no seed is a bad one.
class Random {
public:
    constexpr explicit Random(std::uint32_t seed = 0)
        : a_(static_cast<std::uint16_t>(seed)), b_(static_cast<std::uint16_t>(seed >> 16)) {
        for (int round = 0; round < seed_rounds; ++round) {
            next();
        }
    }

    constexpr std::uint16_t next() {
        const auto result = static_cast<std::uint16_t>(a_ + b_ + counter_++);
        a_ = static_cast<std::uint16_t>(b_ ^ (b_ >> 5));
        b_ = static_cast<std::uint16_t>(c_ + (c_ << 3));
        c_ = static_cast<std::uint16_t>(std::rotl(c_, 6) + result);
        return result;
    }

    /// One of 0 to count - 1, all equally likely. `count` is 1 to 65,535.
    constexpr int below(int count) {
        assert(count >= 1 && count <= 0xFFFF);
        const int mask = static_cast<int>(std::bit_ceil(static_cast<unsigned>(count))) - 1;
        int value = 0;
        do {
            value = next() & mask;
        } while (value >= count);
        return value;
    }

    /// One of the items, of which there must be some.
    constexpr auto pick(const auto& items) { return items[below(static_cast<int>(items.size()))]; }

    /// True so many times in a hundred. A certainty draws no number.
    constexpr bool chance(int percent) { return percent >= 100 || (percent > 0 && below(100) < percent); }

    friend constexpr bool operator==(const Random&, const Random&) = default;

private:
    /// Enough for neighbouring seeds to give unrelated numbers.
    static constexpr int seed_rounds = 12;

    // The cartridge keeps the same four words in this order.
    std::uint16_t a_;
    std::uint16_t b_;
    std::uint16_t c_ = 0;
    std::uint16_t counter_ = 1;
};

}  // namespace xqref
