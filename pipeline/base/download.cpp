#include "pipeline/base/download.hpp"

#include "pipeline/base/files.hpp"
#include "pipeline/base/hash.hpp"
#include "pipeline/base/process.hpp"

namespace xq {

std::optional<std::string> download_url(const std::string& url, const std::string& sha256_digest) {
    if (!find_program("curl")) {
        return std::nullopt;
    }
    auto result = run_process({"curl", "--fail", "--silent", "--location", "--proto", "=https", "--connect-timeout",
                               "5", "--max-time", "60", "--url", url});
    if (result.status != 0 || sha256(result.out) != sha256_digest) {
        return std::nullopt;
    }
    return std::move(result.out);
}

bool download_npm_package(const std::string& package, const std::string& sha256_digest,
                          const std::filesystem::path& folder) {
    if (!find_program("npm")) {
        return false;
    }
    const TempDir downloads;
    const auto packed =
        run_process({"npm", "pack", "--silent", "--ignore-scripts", "--no-update-notifier", "--fetch-retries=1",
                     "--fetch-retry-mintimeout=1000", "--fetch-timeout=30000", "--", package},
                    downloads.path());
    const std::filesystem::directory_iterator tarball(downloads.path());
    if (packed.status != 0 || tarball == std::filesystem::directory_iterator() ||
        sha256(read_file(tarball->path()).value_or("")) != sha256_digest) {
        return false;
    }
    std::filesystem::create_directories(folder);
    return run_process({"tar", "--no-same-owner", "-xzf", tarball->path().string()}, folder).status == 0;
}

}  // namespace xq
