#include "pipeline/base/hash.hpp"

#include <openssl/evp.h>
#include <xxhash.h>

#include <array>
#include <span>

namespace xq {
namespace {

void append_hex(std::span<const unsigned char> bytes, std::string& text) {
    constexpr std::string_view digits = "0123456789abcdef";
    text.resize(text.size() + 2 * bytes.size());
    auto next = text.end() - 2 * std::ssize(bytes);
    for (const auto byte : bytes) {
        *next++ = digits[byte >> 4];
        *next++ = digits[byte & 15];
    }
}

void append_digest(std::string_view bytes, std::string& text) {
    XXH128_canonical_t digest;
    XXH128_canonicalFromHash(&digest, XXH3_128bits(bytes.data(), bytes.size()));
    append_hex(digest.digest, text);
}

}  // namespace

Digest digest_of(std::string_view bytes) {
    const auto [low, high] = XXH3_128bits(bytes.data(), bytes.size());
    return {low, high};
}

Hasher& Hasher::add(std::string_view part) {
    append_digest(part, part_digests_);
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
    std::string hex;
    append_digest(part_digests_, hex);
    return hex;
}

std::string sha256(std::string_view bytes) {
    std::array<unsigned char, 32> digest{};
    EVP_Digest(bytes.data(), bytes.size(), digest.data(), nullptr, EVP_sha256(), nullptr);
    std::string hex;
    append_hex(digest, hex);
    return hex;
}

}  // namespace xq
