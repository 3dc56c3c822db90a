#include "pipeline/base/hash.hpp"

#include <openssl/evp.h>
#include <xxhash.h>

#include <array>
#include <span>

namespace xq {
namespace {

std::string to_hex(std::span<const unsigned char> bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const auto byte : bytes) {
        hex += digits[byte >> 4];
        hex += digits[byte & 15];
    }
    return hex;
}

std::string quick_digest(std::string_view bytes) {
    XXH128_canonical_t digest;
    XXH128_canonicalFromHash(&digest, XXH3_128bits(bytes.data(), bytes.size()));
    return to_hex(digest.digest);
}

}  // namespace

Hasher& Hasher::add(std::string_view part) {
    part_digests_ += quick_digest(part);
    return *this;
}

Hasher& Hasher::add(const Files& files) {
    add(std::to_string(files.size()));
    for (const auto& file : files) {
        add(file.name).add(file.bytes);
    }
    return *this;
}

std::string Hasher::digest() const {
    return quick_digest(part_digests_);
}

std::string sha256(std::string_view bytes) {
    std::array<unsigned char, 32> digest{};
    EVP_Digest(bytes.data(), bytes.size(), digest.data(), nullptr, EVP_sha256(), nullptr);
    return to_hex(digest);
}

}  // namespace xq
