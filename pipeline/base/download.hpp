// Fetches pinned dependencies. Both calls give nothing if the source is out of reach or the hash differs.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace xq {

[[nodiscard]] std::optional<std::string> download_url(const std::string& url, const std::string& sha256_digest);

/// Unpacks "name@version", from the user's npm registry, into `folder`, where its files land under "package/".
[[nodiscard]] bool download_npm_package(const std::string& package, const std::string& sha256_digest,
                                        const std::filesystem::path& folder);

}  // namespace xq
