#include "pipeline/snes/music/brr.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <limits>
#include <span>

#include "pipeline/base/bytes.hpp"

namespace xq::music {
namespace {

constexpr int max_shift = 12;
constexpr int filter_count = 4;
constexpr int end_flag = 1;
constexpr int loop_flag = 2;

/// The DSP's decoder, which works in 15 bits.
struct Decoder {
    int last = 0;
    int before_last = 0;

    [[nodiscard]] int predict(int filter) const {
        switch (filter) {
            case 1:
                return last + (-last >> 4);
            case 2:
                return 2 * last + (-3 * last >> 5) - before_last + (before_last >> 4);
            case 3:
                return 2 * last + (-13 * last >> 6) - before_last + (3 * before_last >> 4);
            default:
                return 0;
        }
    }

    /// Gives the 16-bit sample.
    int step(int nibble, int shift, int filter) {
        const int sum = std::clamp((nibble << shift >> 1) + predict(filter), -32768, 32767);
        const int sample = static_cast<std::int16_t>(sum * 2);
        before_last = last;
        last = sample / 2;
        return sample;
    }
};

struct Block {
    int header = 0;
    std::array<int, brr_block_samples> nibbles{};
    Decoder after;
    std::int64_t error = std::numeric_limits<std::int64_t>::max();
};

/// Gives up once the error reaches `bound`.
Block try_block(std::span<const int> samples, Decoder decoder, int shift, int filter, std::int64_t bound) {
    Block block{shift << 4 | filter << 2, {}, decoder, 0};
    for (std::size_t index = 0; index < samples.size() && block.error < bound; ++index) {
        const int wanted = samples[index] - 2 * block.after.predict(filter);
        block.nibbles[index] = std::clamp((wanted + (1 << shift >> 1)) >> shift, -8, 7);
        const std::int64_t miss = block.after.step(block.nibbles[index], shift, filter) - samples[index];
        block.error += miss * miss;
    }
    return block;
}

Block best_block(std::span<const int> samples, Decoder decoder, int filters) {
    Block best;
    for (int filter = filters - 1; filter >= 0; --filter) {
        for (int shift = max_shift; shift >= 0; --shift) {
            const Block block = try_block(samples, decoder, shift, filter, best.error);
            if (block.error < best.error) {
                best = block;
            }
        }
    }
    return best;
}

}  // namespace

std::string encode_brr(const std::vector<int>& samples, bool loops) {
    assert(samples.size() % brr_block_samples == 0);
    std::string bytes;
    Decoder decoder;
    for (std::size_t start = 0; start < samples.size(); start += brr_block_samples) {
        // A voice starts with what its last note left behind, so the first block may not predict.
        const Block block =
            best_block(std::span(samples).subspan(start, brr_block_samples), decoder, start == 0 ? 1 : filter_count);
        const bool is_last = start + brr_block_samples == samples.size();
        put_u8(bytes, block.header | (is_last ? end_flag | (loops ? loop_flag : 0) : 0));
        for (int index = 0; index < brr_block_samples; index += 2) {
            put_u8(bytes, block.nibbles[index] << 4 | (block.nibbles[index + 1] & 15));
        }
        decoder = block.after;
    }
    return bytes;
}

std::vector<int> decode_brr(std::string_view bytes) {
    std::vector<int> samples;
    Decoder decoder;
    for (std::size_t start = 0; start < bytes.size(); start += brr_block_bytes) {
        const int shift = get_u8(bytes, start) >> 4;
        const int filter = get_u8(bytes, start) >> 2 & 3;
        for (int index = 1; index < brr_block_bytes; ++index) {
            const int pair = get_i8(bytes, start + index);
            samples.push_back(decoder.step(pair >> 4, shift, filter));
            samples.push_back(decoder.step(((pair & 15) ^ 8) - 8, shift, filter));
        }
    }
    return samples;
}

}  // namespace xq::music
