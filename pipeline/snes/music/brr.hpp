// BRR, the DSP's sample format: blocks of a header and sixteen 4-bit corrections to a prediction.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace xq::music {

inline constexpr int brr_block_samples = 16;
inline constexpr int brr_block_bytes = 9;

/// `samples` are 16-bit and fill whole blocks.
[[nodiscard]] std::string encode_brr(const std::vector<int>& samples, bool loops);

[[nodiscard]] std::vector<int> decode_brr(std::string_view bytes);

}  // namespace xq::music
