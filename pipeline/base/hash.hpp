#pragma once

#include <string>
#include <string_view>

#include "pipeline/base/files.hpp"

namespace xq {

/// A quick 128-bit digest of a sequence of parts, for cache keys. ("ab", "c") and ("a", "bc") differ.
class Hasher {
public:
    static constexpr std::size_t digest_size = 32;

    Hasher& add(std::string_view part);
    Hasher& add(const Files& files);
    /// In hex.
    [[nodiscard]] std::string digest() const;

private:
    std::string part_digests_;
};

/// 64 hex digits.
[[nodiscard]] std::string sha256(std::string_view bytes);

}  // namespace xq
