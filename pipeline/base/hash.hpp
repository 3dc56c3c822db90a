#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "pipeline/base/files.hpp"

namespace xq {

struct Digest {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    bool operator==(const Digest&) const = default;
};

/// Quick, and not proof against forgery.
[[nodiscard]] Digest digest_of(std::string_view bytes);

struct DigestHash {
    std::size_t operator()(const Digest& digest) const noexcept { return digest.low; }
};

/// For a table that goes by a hash's low bits, which in an address or a pair of numbers say little.
[[nodiscard]] constexpr std::size_t spread(std::uint64_t number) {
    return number * 0x9E3779B97F4A7C15U >> 32;
}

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
